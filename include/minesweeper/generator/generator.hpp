#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "minesweeper/domain/deal.hpp"
#include "minesweeper/solver/depth.hpp"

namespace minesweeper {

/// A range of 3BV. Both ends belong to it.
struct BbbvRange {
  int least = 0;
  int most = longest_side * longest_side;

  /// 0 for a value within it.
  [[nodiscard]] int distance_to(int value) const { return std::max(least, value) - std::min(most, value); }
};

/// The kind of board that is wanted.
struct BoardRequest {
  Setup setup;
  bool no_guess = false;
  /// The hardest kind of step that the board must need. It implies `no_guess`.
  std::optional<Depth> grade = std::nullopt;
  std::optional<BbbvRange> bbbv = std::nullopt;
  /// The most layouts to look at, in place of a budget of seconds. It decides if a board is found, but never which.
  std::optional<int> budget = std::nullopt;

  [[nodiscard]] bool forbids_guesses() const { return no_guess || grade.has_value(); }
  /// The setup as it is dealt: a first square that may be a mine would be a guess.
  [[nodiscard]] Setup dealt_setup() const {
    return {setup.level, forbids_guesses() ? std::max(setup.first_click, FirstClick::safe) : setup.first_click,
            setup.start};
  }
};

struct GradedLayout {
  Layout layout;
  /// The hardest kind of step that clears it from the start square. Nothing unless guesses were forbidden.
  std::optional<Depth> grade;
};

/// Throws RuleError, with the cause, for a request that can quickly be proved impossible. It may still be so if not.
void check_feasible(const BoardRequest& request);

/// A board that meets the request, or nothing within the work budget, which takes seconds to spend.
/// A request and seed keep their layout in every release. Throws RuleError if the setup allows no deal.
std::optional<GradedLayout> generate(const BoardRequest& request, std::uint64_t seed);

}  // namespace minesweeper
