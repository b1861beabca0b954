#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "minesweeper/bot/strength.hpp"

namespace minesweeper {

/// Of some scored squares, keeps the best `count` at most, within `margin` points of the best. By default, all.
struct Cutoff {
  int count = std::numeric_limits<int>::max();
  float margin = std::numeric_limits<float>::infinity();
};

/// Which squares are looked ahead from.
struct Breadth {
  /// Those that the screening net hands to the ranking net, and those that it hands on.
  Cutoff screened{};
  Cutoff ranked{1};
  /// The chance to win that a rival must be expected to add, to be worth its lookahead.
  float least_regret = 0;
};

/// How much the bot does for a guess. Every limit is a count, never a time, so that results repeat.
struct SearchLimits {
  /// The most layouts of the endgame or a sealed region that are searched, and the work that a search may take.
  int endgame_layouts = 100;
  std::int64_t endgame_work = 200'000;

  Breadth root{};
  /// An outcome that is less likely than this to be reached is not valued.
  double least_chance = 0;

  /// The search goes on while a leaf promises this gain in the chance to win, and stops after this much work.
  double least_gain = 1e-4;
  std::int64_t search_work = 0;
  /// It takes the variance of a value to be this many times the part that searching one more move would remove.
  double variance_factor = 1;

  /// The same limits for the guesses and endgames at the leaves that the search expands.
  Breadth leaf{};
  int leaf_endgame_layouts = 30;

  /// A game that needs a miniature takes longer anyway, so its search goes after gains this many times smaller.
  float miniature_factor = 1;
};

inline SearchLimits miniature_limits(SearchLimits limits) {
  limits.root.least_regret /= limits.miniature_factor;
  limits.least_gain /= limits.miniature_factor;
  return limits;
}

constexpr SearchLimits limits_for(Strength strength) {
  constexpr SearchLimits fast{.endgame_layouts = 100, .root = {{9, 3}, {3, 3}, 4e-3F}, .least_chance = 0.06};
  constexpr SearchLimits strong{.endgame_layouts = 500,
                                .endgame_work = 500'000,
                                .root = {{18, 8}, {8, 8}, 7e-4F},
                                .least_chance = 0.01,
                                .least_gain = 1.1e-3,
                                .search_work = 100'000,
                                .variance_factor = 1.3,
                                .leaf = {.screened = {6, 4}},
                                .leaf_endgame_layouts = 80,
                                .miniature_factor = 5};
  constexpr SearchLimits max{.endgame_layouts = 1'500,
                             .endgame_work = 20'000'000,
                             .root = {{24, 9}, {10, 9}, 2e-5F},
                             .least_chance = 0.005,
                             .least_gain = 8e-5,
                             .search_work = 3'000'000,
                             .variance_factor = 1.7,
                             .leaf = {{8, 5}, {3, 4}, 3e-4F},
                             .leaf_endgame_layouts = 100};
  return std::array{fast, strong, max}.at(static_cast<std::size_t>(strength));
}

}  // namespace minesweeper
