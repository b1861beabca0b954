#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "minesweeper/bot/strength.hpp"

namespace minesweeper {

/// How much the bot does for a guess. Every limit is a count, never a time, so that results repeat.
struct Tactics {
  /// The most layouts of the endgame or a sealed region that are searched, and the work that a search may take.
  int endgame_layouts = 100;
  std::int64_t endgame_work = 200'000;

  /// The lookahead takes this many squares at most, within this many points of the ranking net's best.
  int candidates = 1;
  float margin = 3;

  /// Of those, this many are searched deeper if their chance to win is within this share of the best.
  int deep_candidates = 1;
  double deep_margin = 0.012;
  /// The deeper search follows an outcome while the chance to reach it is at least this.
  double deep_chance = 0.1;
  /// It stops expanding a square after this much work.
  std::int64_t deep_work = 1'000'000;
};

constexpr Tactics tactics_for(Strength strength) {
  constexpr Tactics fast{.candidates = 2, .margin = 0.1F};
  constexpr Tactics strong{.endgame_layouts = 400, .endgame_work = 1'000'000, .candidates = 4, .deep_candidates = 3};
  constexpr Tactics max{.endgame_layouts = 1'500,
                        .endgame_work = 20'000'000,
                        .candidates = 6,
                        .margin = 5,
                        .deep_candidates = 4,
                        .deep_margin = 0.022,
                        .deep_chance = 0.04,
                        .deep_work = 5'000'000};
  return std::array{fast, strong, max}.at(static_cast<std::size_t>(strength));
}

}  // namespace minesweeper
