#pragma once

#include <array>
#include <optional>

#include "minesweeper/bot/reason.hpp"
#include "minesweeper/domain/grid.hpp"

namespace minesweeper {

/// The estimated chance to win after a guess, by the mines among the square's undecided neighbours.
using OutcomeValues = std::array<float, 9>;

/// The fields are those of `Reason`.
struct Guess {
  Spot spot = 0;
  double risk = 0;
  bool exact = true;
  Motive motive = Motive::safest;
  std::optional<Risk> safer = std::nullopt;
  std::optional<double> win_chance = std::nullopt;
  /// What an estimated `win_chance` is the expectation of.
  OutcomeValues outcomes{};
};

}  // namespace minesweeper
