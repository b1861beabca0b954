#pragma once

#include <cstdint>
#include <optional>

#include "arena/sample.hpp"
#include "arena/schedule.hpp"
#include "arena/stop.hpp"

namespace minesweeper {
class Player;
}  // namespace minesweeper

namespace minesweeper::arena {

/// How one of the bot's games went. The first click is not counted a guess.
struct Outcome {
  std::uint64_t index = 0;
  std::optional<std::uint64_t> seed;
  bool won = false;
  int guesses = 0;
  /// The guesses whose risk was an estimate.
  int inexact_guesses = 0;
  int opened = 0;
  int safe_squares = 0;
  /// The sum of the guesses' stated risks, and of risk * (1 - risk).
  double risk = 0;
  double risk_variance = 0;
  /// Of the index, the start, each guess and the result.
  std::uint64_t hash = 0;
};

/// Throws Stopped.
Outcome play_game(Player& player, Game game, const StopFlag& stop);

}  // namespace minesweeper::arena
