#pragma once

#include <optional>
#include <vector>

#include "bot/features_square.hpp"
#include "bot/survey.hpp"

namespace minesweeper {

/// The squares that are safe now, and whether they will keep the game going. A live one can show several numbers.
struct SafeFeatures {
  float stuck;  ///< There is no live safe square.
  float two_live;
  float three_live;
  float log_live;
  /// The chance that none shows 0, and that none frees a square.
  float no_zero;
  float no_gain;
  /// The two best chances to free a square.
  float best_gain;
  float second_gain;
  /// Their prospects, summed or at best.
  float log_gain_sum;
  float log_variance;
  float log_nested_clues;
  float alike;
  float fewest_neighbours;
  /// The prospect of the one with the best gain.
  float best_inner_neighbours;
  float best_mean;
  float best_highest;
  float best_extra;
  float best_zero;
};

/// The live safe squares.
struct LiveSquares {
  SpotSet spots;
  /// Those of the first few.
  std::vector<SquareTraits> traits;
  /// Of those, the one likeliest to free a square.
  std::optional<Spot> best;
};

SafeFeatures safe_features(const Survey& survey, LiveSquares& live);

}  // namespace minesweeper
