#pragma once

#include <deque>
#include <vector>

#include "bot/net/nets.hpp"

namespace minesweeper::trainer {

/// A position, and its chance to win as estimated a little later in the game.
struct ValueSample {
  ValueFeatures features;
  float target = 0;
  float weight = 0;
};

struct SearchedSquare {
  float win_chance = 0;
  /// Each with its searched value, and weighted by its chance.
  std::vector<ValueSample> outcomes{};
};

/// The squares that a deep search compared, best first.
struct ChoiceSample {
  std::vector<SearchedSquare> squares;
  float weight = 0;
};

template <class Features>
struct RankedSquare {
  Features features{};
  float win_chance = 0;
};

/// The squares that were compared for one guess: by the search, or for the screening net by the ranking net.
template <class Features>
using Ranking = std::vector<RankedSquare<Features>>;

/// A chance to win that a search found: gained by looking at a rival, or moved by expanding a leaf.
template <class Features>
struct AmountSample {
  Features features{};
  float amount = 0;
};

/// Each list is oldest first. They run to a gigabyte, which a vector would copy as it grew.
struct Samples {
  std::deque<ValueSample> value;
  std::deque<ChoiceSample> choice;
  std::deque<Ranking<GlanceFeatures>> screen;
  std::deque<Ranking<RankFeatures>> rank;
  std::deque<AmountSample<RivalFeatures>> regret;
  std::deque<AmountSample<LeafFeatures>> uncertainty;
};

}  // namespace minesweeper::trainer
