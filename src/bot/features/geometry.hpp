#pragma once
// The features of a position that describe where its undecided squares lie.

#include <vector>

#include "bot/features/context.hpp"
#include "bot/features/spot_sets.hpp"

namespace minesweeper {

/// Regions are the parts of the board that share no number, so that each needs guesses of its own. A region is stuck if
/// it has no live safe square. Its adjusted risk is the least of its squares.
struct RegionFeatures {
  /// The largest region.
  float main_log_squares;
  float main_log_interior;
  float main_stuck;
  float main_log_live;
  float main_adjusted_risk;
  float main_adjusted_risk_if_stuck;
  /// The others that are not stuck: the adjusted risk over the number of live safe squares, summed.
  float unstuck_adjusted_risk;
  /// The stuck ones with no interior, other than plain 50/50s: how many, the cost in bits of a first guess in each, and
  /// their variance.
  float frontier_regions;
  float frontier_region_cost;
  float frontier_region_log_variance;
  /// The stuck ones with an interior.
  float interior_regions;
  float interior_region_cost;
  float interior_region_log_size;
};

class RegionReader {
 public:
  /// Undecided squares are linked by contact, and through the live safe squares and the clues that touch them.
  RegionFeatures read(const FeatureContext& context, const SpotSet& live, const SpotSet& clues);

 private:
  struct Region {
    int squares = 0;
    int interior = 0;
    int live = 0;
    float adjusted_risk = 0.5F;
    float variance = 0;
    float discount = 0;

    [[nodiscard]] bool is_fifty_fifty() const { return discount > 0.45F && squares <= 4; }
  };

  static void add_run(Region& region, const Runs::Run& run, const FeatureContext& context, const SpotSet& live);
  void add_minor_regions(RegionFeatures& features) const;
  static void add_minor(const Region& region, RegionFeatures& features);
  static void add_stuck(const Region& region, RegionFeatures& features);

  SpotSet linked_;
  Runs runs_;
  std::vector<Region> regions_;
};

/// The shape of the undecided area. Edges, corners and narrow places are where 50/50s form.
struct ShapeFeatures {
  /// The interior squares in a corner of the board, at its edge, enclosed, and at the interior's border.
  float interior_corners;
  float interior_edge;
  float log_enclosed;
  float log_interior_border;
  float undecided_corners;
  float log_outline;  ///< The length of the undecided area's upper and left borders.
  float log_clues;
  /// The frontier squares at the edge, and those with at most one, with two and with three covered neighbours.
  float log_frontier_edge;
  float log_dead_ends;
  float log_passages;
  float log_corners;
};

/// How far fresh information, from the safe squares and the interior, can reach.
struct ReachFeatures {
  /// The interior and the frontier squares beside a safe square.
  float log_interior_seen;
  float log_frontier_seen;
  /// The frontier squares beside the interior, and the rest.
  float log_open_frontier;
  float log_closed_frontier;
};

class ShapeReader {
 public:
  ShapeFeatures read_shape(const FeatureContext& context);
  // These two come after `read_shape`.
  ReachFeatures read_reach(const FeatureContext& context);
  /// The clues that touch an undecided square.
  [[nodiscard]] const SpotSet& clues() const { return clues_; }

 private:
  int outline_of(const SpotSet& set);
  void count_narrow_places(const FeatureContext& context, ShapeFeatures& features);

  SpotSet source_;
  SpotSet near_;
  SpotSet clues_;
};

}  // namespace minesweeper
