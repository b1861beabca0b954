#pragma once

#include "bot/survey.hpp"

namespace minesweeper {

/// The shape of the unsure area. Edges, corners and narrow places are where 50/50s form.
struct ShapeFeatures {
  /// The inner squares in a corner of the board, on its rim, in nooks, at the interior's border, and beside a mine.
  float inner_corners;
  float inner_rim;
  float log_nooks;
  float log_inner_border;
  float log_inner_by_mines;
  float unsure_corners;
  float log_outline;  ///< The length of the unsure area's upper and left borders.
  float log_clues;
  /// The frontier squares on the rim, and those with at most one, with two and with three covered neighbours.
  float log_frontier_rim;
  float log_dead_ends;
  float log_passages;
  float log_corners;
};

/// How far fresh information, from the safe squares and the interior, can reach.
struct ReachFeatures {
  /// The inner and the frontier squares beside a safe square.
  float log_inner_seen;
  float log_frontier_seen;
  /// The frontier squares beside the interior, and the rest.
  float log_open_frontier;
  float log_closed_frontier;
};

class ShapeReader {
 public:
  ShapeFeatures read_shape(const Survey& survey);
  ReachFeatures read_reach(const Survey& survey);

 private:
  void count_narrow_places(const Survey& survey, ShapeFeatures& features);

  SpotSet source_;
  SpotSet near_;
};

}  // namespace minesweeper
