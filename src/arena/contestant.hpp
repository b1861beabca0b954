#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/foul.hpp"
#include "arena/referee.hpp"
#include "minesweeper/bot/strength.hpp"

namespace minesweeper::arena {

/// A player as it is entered for a match: our bot at some strength, or a program.
struct Entrant {
  /// As the user wrote it.
  std::string command;
  std::optional<Strength> builtin;
};

struct Conditions {
  TimeLimits limits;
  bool keeps_dialogue = false;
};

/// How one player did in one game.
struct Score {
  bool won = false;
  std::optional<Foul> foul;
  /// Empty if the player did not get as far as giving one.
  std::string name;
  std::string dialogue;
};

/// An entrant at one table.
class Contestant {
 public:
  Contestant() = default;
  Contestant(const Contestant&) = delete;
  Contestant& operator=(const Contestant&) = delete;
  virtual ~Contestant() = default;

  /// Throws Stopped, or BadCommand if a program cannot be started.
  virtual Score play(const Game& game) = 0;
};

/// A program is started for its first game, and anew after each foul. Throws BadCommand.
std::unique_ptr<Contestant> seat(const Entrant& entrant, const Conditions& conditions, const StopFlag& stop);

}  // namespace minesweeper::arena
