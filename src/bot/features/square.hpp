#pragma once

#include <vector>

#include "bot/features/context.hpp"
#include "bot/features/surroundings.hpp"

namespace minesweeper {

/// The ways in which a square's number could prove others safe, over the clues that share a neighbour with it.
struct GainFeatures {
  float clues;
  /// The best chances by its least number and by its greatest, and the chance with the second best clue.
  float by_low_number;
  float by_high_number;
  float second;
  float squares_freed;  ///< The most squares that one clue can be expected to prove safe.
  float mines_found;    ///< The best chance that all its neighbours beyond a nested clue's are mines.
};

/// The neighbours that a square's number is news about, and what would follow from their mines.
struct NewsFeatures {
  float squares;
  /// The mean and variance of the mines among them, and the chance that all are mines.
  float mean;
  float variance;
  float all_mines;
  /// Those that, as mines, would meet a clue's need and so free its other squares.
  float last_mines;
  /// The chance that none is a mine, times the interior squares that they lead on to, and times those on the frontier.
  float interior_reached;
  float frontier_freed;
  /// If the square is safe: the highest density of mines around a clue beside it, and the other squares of those clues.
  float densest_clue;
  float clue_mates;
};

/// The information that opening a square might give, estimated from the risks around it without counting again.
struct InfoEstimate {
  /// Its undecided neighbours, and how many of them touch no clue.
  int neighbours = 0;
  int interior_neighbours = 0;
  /// The mean and variance of the mines among them, and their least and greatest risk.
  float mean = 0;
  float variance = 0;
  float lowest = 1;
  float highest = 0;
  /// The chance that none of them is a mine.
  float zero = 1;
  /// The chance that its number proves a square safe, with the help of one clue at most; and the sum over those clues.
  float gain = 0;
  float gain_sum = 0;
  /// The nested clues, whose undecided squares are all among its neighbours; the fewest other neighbours that such a
  /// clue leaves; and the best chance that those others are all safe or all mines.
  int nested_clues = 0;
  int fewest_extra = 8;
  float alike = 0;
  /// The clues beside it whose other squares are all mines if it is safe.
  float tight_clues = 0;
  /// The other undecided squares, the interior squares and the clues within two steps of it.
  int undecided_near = 0;
  int interior_near = 0;
  int clues_near = 0;
  /// It can show only one number, so it tells nothing. Any other square is live.
  bool dead = false;
  NewsFeatures news{};
};

/// Also fills `detail`, if given, which only the ranking net reads.
InfoEstimate estimate_info(Spot spot, const FeatureContext& context, GainFeatures* detail = nullptr);

/// How many squares would follow from knowing this one. If the expected mines of two groups have equal fractional
/// parts, their last mine is nearly always in both or in neither; if the parts add up to 1, it is in just one. Such
/// groups are correlated, as the same or as opposite. At 50% they count as the same.
struct CorrelationFeatures {
  /// The squares correlated with it, if it is alone in its group; and otherwise, those correlated with the group.
  float log_same;
  float log_opposite;
  float log_group_correlated;
  /// The squares correlated with its neighbours, summed and at most.
  float log_neighbours_correlated;
  float log_most_correlated;
};

class CorrelationReader {
 public:
  void find(const FeatureContext& context);
  /// For an undecided square of the context that `find` was given last.
  [[nodiscard]] CorrelationFeatures read(Spot spot, const FeatureContext& context) const;
  /// The squares that are correlated with a group, either way.
  [[nodiscard]] int count(int group) const { return correlated_[group].same + correlated_[group].opposite; }

 private:
  struct Correlated {
    /// The fractional part of the group's expected mines.
    float fraction = 0;
    int same = 0;
    int opposite = 0;
  };

  void find_in(const Graph& graph, IndexRange groups);
  void relate(const Graph& graph, int one, int other);

  /// By group.
  std::vector<Correlated> correlated_;
};

/// What a square risks.
struct RiskFeatures {
  float risk;
  float adjusted_risk;
  float excess_adjusted_risk;  ///< Over that of the safest live square.
  float discount;              ///< risk - adjusted_risk
};

/// Its `InfoEstimate`.
struct InfoFeatures {
  float zero;
  float mean;
  float variance;
  float lowest;
  float highest;
  float gain;
  float log_gain_sum;
  float surviving_gain;  ///< gain * (1 - risk)
  float alike;
  float neighbours;
  float interior_neighbours;
  float nested_clues;
  float fewest_extra;
  float tight_clues;
};

/// Where it lies.
struct PlaceFeatures {
  float is_interior;
  float group_size;
  float clues;
  float walls;          ///< The edges of the board that it touches.
  float wall_distance;  ///< Up to 3.
  /// Within two steps of it.
  float undecided_near;
  float interior_near;
  float clues_near;
};

/// The shape of the undecided area around it.
struct OutlineFeatures {
  float undecided_far;  ///< Within three steps.
  /// The known mines beside it, and within two steps.
  float mines_beside;
  float mines_near;
  /// Its undecided neighbours: those in its row or column, the pairs of them that are side by side, those at the edge.
  float straight;
  float pairs;
  float at_edge;
  /// The undecided squares that they lead on to: in all, and the fewest for one of them. Then those with at most one.
  float beyond;
  float fewest_beyond;
  float dead_ends;
};

/// The position around it, the same for every square. Sizes are capped, so that huge boards look like large ones.
struct BoardFeatures {
  float least_adjusted_risk;  ///< That of the safest live square.
  float interior_risk;
  float log_bits;
  float log_frontier;
};

/// All that the value net reads of one square.
struct SquareFeatures {
  RiskFeatures risks;
  InfoFeatures info;
  NewsFeatures news;
  PlaceFeatures place;
};

/// All that the ranking net reads of a square.
struct RankFeatures {
  SquareFeatures square;
  GainFeatures gain;
  CorrelationFeatures correlations;
  OutlineFeatures outline;
  BoardFeatures board;

  [[nodiscard]] float adjusted_risk() const { return square.risks.adjusted_risk; }
};

/// All that the screening net reads of a square: its risk, counts around it, and two figures of the position.
struct GlanceFeatures {
  RiskFeatures risks;
  /// Its undecided neighbours, those in the interior, and those that its number is news about.
  float neighbours;
  float interior_neighbours;
  float unknown_neighbours;
  float group_size;
  float clues;
  float sharing_clues;
  float undecided_near;
  float interior_near;
  float log_correlated;
  float beyond;
  float interior_risk;
  float log_bits;

  [[nodiscard]] float adjusted_risk() const { return risks.adjusted_risk; }
};

/// All that the regret net reads: the square that the ranking net puts first, a rival, and the points between them.
struct RivalFeatures {
  RankFeatures leader;
  RankFeatures rival;
  float gap;
};

BoardFeatures board_features(const FeatureContext& context, float least_adjusted_risk);
SquareFeatures square_features(Spot spot, const InfoEstimate& info, const FeatureContext& context,
                               float least_adjusted_risk);
GlanceFeatures glance_features(Spot spot, const FeatureContext& context, const BoardFeatures& board,
                               const CorrelationReader& correlations);
RankFeatures rank_features(Spot spot, const FeatureContext& context, const BoardFeatures& board,
                           const CorrelationReader& correlations);

}  // namespace minesweeper
