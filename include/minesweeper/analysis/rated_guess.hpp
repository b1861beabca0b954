#pragma once

#include <optional>

#include "minesweeper/bot/reason.hpp"

namespace minesweeper {

struct RatedGuess {
  Square square;
  double risk = 0;
  Motive motive = Motive::safest;
  /// The chance to win by opening this square: exact for Motive::endgame, else an estimate, where there is one.
  std::optional<double> win_chance;
};

}  // namespace minesweeper
