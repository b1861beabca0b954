#pragma once

#include <deque>
#include <vector>

#include "bot/features.hpp"
#include "bot/features_square.hpp"

namespace minesweeper::trainer {

/// A position, and what it turned out to be worth a little later.
struct ValueLesson {
  Description position;
  float target = 0;
  float weight = 0;
};

struct SearchedSquare {
  float win_chance = 0;
  /// Each with its searched value, and weighted by its chance.
  std::vector<ValueLesson> outcomes{};
};

/// The squares that a deep search weighed against each other, best first.
struct ChoiceLesson {
  std::vector<SearchedSquare> squares;
  float weight = 0;
};

struct RankedSquare {
  SquareFeatures features{};
  /// Its searched chance to win, as a share of the best square's.
  float worth = 0;
};

/// The squares that were weighed against each other for one guess.
using RankLesson = std::vector<RankedSquare>;

/// They run to gigabytes, which a vector would copy as it grew.
using ValueLessons = std::deque<ValueLesson>;

struct Lessons {
  ValueLessons value;
  std::vector<ChoiceLesson> choice;
  std::vector<RankLesson> rank;
};

}  // namespace minesweeper::trainer
