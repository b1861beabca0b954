#pragma once

#include <optional>

#include "minesweeper/domain/deal.hpp"
#include "solver/deducer.hpp"

namespace minesweeper {

/// Both ends belong to it.
struct BbbvRange {
  int least = 0;
  int most = longest_side * longest_side;
};

/// The kind of board that is wanted.
struct BoardRequest {
  Setup setup;
  bool no_guess = false;
  /// The hardest kind of step that the board must need. It implies `no_guess`.
  std::optional<Depth> grade = std::nullopt;
  std::optional<BbbvRange> bbbv = std::nullopt;

  [[nodiscard]] bool forbids_guesses() const { return no_guess || grade.has_value(); }
};

}  // namespace minesweeper
