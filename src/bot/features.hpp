#pragma once

#include "bot/features_guess.hpp"
#include "bot/features_regions.hpp"
#include "bot/features_remaining.hpp"
#include "bot/features_safe.hpp"
#include "bot/features_shape.hpp"
#include "bot/features_traps.hpp"

namespace minesweeper {

/// All that the value net knows of a position. Their order is that of its weights.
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

/// Turns surveys into features. It only keeps memory between calls.
class FeatureReader {
 public:
  PositionFeatures read(const Survey& survey) {
    FrontierLoad load;
    const FrontierFeatures frontier = frontier_features(survey, load);
    const SafeFeatures safe = safe_features(survey, live_);
    return {.remaining = remaining_features(survey, load),
            .frontier = frontier,
            .safe = safe,
            .next_guess = next_guess_.read(survey, safe),
            .traps = trap_features(survey),
            .regions = regions_.read(survey, live_),
            .shape = shape_.read_shape(survey),
            .reach = shape_.read_reach(survey)};
  }

 private:
  SpotSet live_;
  NextGuessReader next_guess_;
  RegionReader regions_;
  ShapeReader shape_;
};

}  // namespace minesweeper
