#pragma once

#include <optional>
#include <vector>

#include "bot/features_guess.hpp"
#include "bot/features_regions.hpp"
#include "bot/features_remaining.hpp"
#include "bot/features_safe.hpp"
#include "bot/features_shape.hpp"
#include "bot/features_traps.hpp"

namespace minesweeper {

/// What the value net knows of a position as a whole. Their order is that of its weights.
struct PositionFeatures {
  RemainingFeatures remaining;
  FrontierFeatures frontier;
  SafeFeatures safe;
  NextGuessFeatures next_guess;
  TrapFeatures traps;
  RegionFeatures regions;
  ShapeFeatures shape;
  ReachFeatures reach;
};

/// All that the value net reads: the whole, and the squares that are likeliest to be opened next.
struct Description {
  PositionFeatures whole{};
  std::vector<SquareTraits> safe_squares;
  std::vector<SquareTraits> guesses;
};

/// Turns surveys into descriptions. Each lasts until the next.
class FeatureReader {
 public:
  const Description& read(const Survey& survey) {
    FrontierLoad load;
    const FrontierFeatures frontier = frontier_features(survey, load);
    const SafeFeatures safe = safe_features(survey, live_);
    description_.whole = {.remaining = remaining_features(survey, load),
                          .frontier = frontier,
                          .safe = safe,
                          .next_guess = next_guess_.read(survey, safe),
                          .traps = trap_features(survey),
                          .regions = regions_.read(survey, live_.spots),
                          .shape = shape_.read_shape(survey),
                          .reach = shape_.read_reach(survey)};
    description_.safe_squares = live_.traits;
    description_.guesses = next_guess_.traits();
    return description_;
  }

  /// The safe square to open first in the position that was read last, unless it is stuck.
  [[nodiscard]] std::optional<Spot> best_safe_square() const { return live_.best; }

 private:
  Description description_;
  LiveSquares live_;
  NextGuessReader next_guess_;
  RegionReader regions_;
  ShapeReader shape_;
};

}  // namespace minesweeper
