#pragma once

#include <vector>

#include "bot/features.hpp"
#include "bot/features_square.hpp"

namespace minesweeper::trainer {

/// A position, and what it turned out to be worth a little later.
struct ValueLesson {
  PositionFeatures features{};
  float target = 0;
  float weight = 0;
};

struct RankedSquare {
  SquareFeatures features{};
  /// Its searched chance to win, as a share of the best square's.
  float worth = 0;
};

/// The squares that were weighed against each other for one guess.
using RankLesson = std::vector<RankedSquare>;

struct Lessons {
  std::vector<ValueLesson> value;
  std::vector<RankLesson> rank;
};

}  // namespace minesweeper::trainer
