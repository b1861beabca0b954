#pragma once

#include <vector>

#include "bot/runs.hpp"
#include "bot/survey.hpp"

namespace minesweeper {

/// Regions are the parts of the board that share no number, so that each needs its own luck.
struct RegionFeatures {
  /// The largest region.
  float main_log_squares;
  float main_log_inner;
  float main_stuck;
  float main_log_live;
  float main_danger;
  float main_danger_if_stuck;
  /// The others that have a live safe square: their danger for each such square, summed.
  float moving_danger;
  /// The stuck ones with no interior, other than plain 50/50s: how many, the cost in bits of a first guess in each, and
  /// their doubt.
  float pockets;
  float pocket_cost;
  float pocket_log_variance;
  /// The stuck ones with an interior.
  float fields;
  float field_cost;
  float field_log_inner;
};

class RegionReader {
 public:
  RegionFeatures read(const Survey& survey, const SpotSet& live);

 private:
  struct Region {
    int squares = 0;
    int inner = 0;
    int live = 0;
    float danger = 0.5F;
    float variance = 0;
    float relief = 0;
  };

  static void add_run(Region& region, const Runs::Run& run, const Survey& survey, const SpotSet& live);
  static void add_minor(const Region& region, RegionFeatures& features);
  static void add_stuck(const Region& region, RegionFeatures& features);

  SpotSet linked_;
  Runs runs_;
  std::vector<Region> regions_;
};

}  // namespace minesweeper
