#pragma once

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
  double deep_margin = 0.015;
  /// The deeper search follows an outcome while the chance to reach it is at least this.
  double deep_chance = 0.1;
  /// There it tries this many guesses, and stops expanding after this much work.
  int inner_candidates = 1;
  std::int64_t deep_work = 1'000'000;
};

constexpr Tactics tactics_for(Strength strength) {
  constexpr Tactics strong{
      .endgame_layouts = 500, .endgame_work = 1'500'000, .candidates = 4, .margin = 4, .deep_candidates = 3};
  constexpr Tactics max{.endgame_layouts = 3'100,
                        .endgame_work = 20'000'000,
                        .candidates = 7,
                        .margin = 6,
                        .deep_candidates = 4,
                        .deep_margin = 0.025,
                        .deep_chance = 0.03,
                        .inner_candidates = 2,
                        .deep_work = 10'000'000};
  if (strength == Strength::fast) {
    return {};
  }
  return strength == Strength::strong ? strong : max;
}

}  // namespace minesweeper
