#pragma once
// The inputs of the nets. Each is a named float in a struct, in the order of the weights, so adding, dropping or moving
// one needs new weights. None depends on the board's dimensions.
//
// 1. `FeatureContext::read` sorts a counted position into sets: safe, undecided, interior. With `Traps` it finds the
//    50/50s that may form, and takes the loss that is due in them anyway off each square's risk: its adjusted risk.
// 2. `estimate_info` estimates from the risks around one square whether its number will prove another safe: its gain.
// 3. For the ranking net, `rank_features` describes one square by those two, its place, its correlations and the
//    outline around it. `glance_features` is the little that the screening net reads, from its `Surroundings` alone.
// 4. For the value net, `FeatureReader::read` sums up the position: the frontier, what is left, the safe squares, the
//    next guess and the traps (this file), then regions, shape and reach (geometry.hpp). It also lists the
//    `square_features` of the first few safe squares and of the likeliest guesses.

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "bot/features/context.hpp"
#include "bot/features/geometry.hpp"
#include "bot/features/square.hpp"

namespace minesweeper {

/// How much of the game is left.
struct RemainingFeatures {
  /// The undecided squares, and the mines among them.
  float squares;
  float log_squares;
  float mines;
  float log_mines;
  float density;
  /// The same for the interior.
  float log_interior;
  float no_interior;
  float interior_risk;
  float interior_risk_by_size;  ///< interior_risk * log_interior
  /// log2 of the layouts.
  float bits;
  float log_bits;
  float nearly_solved;  ///< Near 1 with a handful of layouts, near 0 with many.
  float frontier_bits;  ///< The bits that the interior's own entropy does not account for.
  /// 1 on an untouched board, falling to 0 when 40 squares are decided.
  float untouched;
};

/// The frontier's undecided squares and their risks.
struct FrontierFeatures {
  float log_squares;
  float groups;
  float variance;  ///< The sum of risk * (1 - risk).
  float mean_risk;
  float lowest_risk;
  /// The squares with a risk from 40% to 60%, and over 70%.
  float log_even;
  float log_high;
  float log_shortfall;  ///< How far the risks fall short of 20%, summed.
  float log_mines_found;
  float pair_splits;  ///< Near the number of two-square groups with just one mine.
  float log_lone_squares;
  float clues_a_square;
};

/// The squares that are safe now, and whether they will keep the game going.
struct SafeFeatures {
  float stuck;  ///< There is no live safe square.
  float two_live;
  float three_live;
  float log_live;
  /// The chance that none shows 0, and that none proves a square safe.
  float no_zero;
  float no_gain;
  /// The two best chances to prove a square safe.
  float best_gain;
  float second_gain;
  /// Their `InfoEstimate`s, summed or at best.
  float log_gain_sum;
  float log_variance;
  float log_nested_clues;
  float alike;
  float fewest_neighbours;
  /// The estimate of the one with the best gain.
  float best_interior_neighbours;
  float best_mean;
  float best_highest;
  float best_extra;
  float best_zero;
};

/// The next guess, should one be needed here. A guess's cost is its adjusted risk, raised a little for a poor gain.
struct NextGuessFeatures {
  /// The three safest live squares.
  float first_adjusted_risk;
  float second_adjusted_risk;
  float third_adjusted_risk;
  float log_dead_passed;  ///< Dead squares that are safer still.
  /// The cheapest of the frontier and the enclosed squares, and its `InfoEstimate`.
  float cost;
  float adjusted_risk;
  float gain;
  float neighbours;
  float interior_neighbours;
  /// The outlying squares, which are interior but have only one to three interior neighbours: their best gain and
  /// their number. Then the least cost with those too.
  float outlying_gain;
  float log_outlying;
  float any_cost;
  /// The same, times the chance that the guess is needed.
  float adjusted_risk_if_stuck;
  float cost_if_stuck;
  float any_cost_if_stuck;
  float cost_if_no_gain;
};

/// The 50/50s that may lie ahead. Costs are in bits: a certain 50/50 costs 1.
struct TrapFeatures {
  float cost;
  /// The parts of that cost from traps that have all but closed, and from blocks.
  float closed_cost;
  float block_cost;
  float worst_open_loss;  ///< The greatest chance to lose in one trap that has not closed.
  /// What the looser estimate adds, for pairs on the frontier, pairs in the interior, and blocks.
  float loose_frontier;
  float loose_interior;
  float loose_block;
};

/// What the value net reads of a position as a whole.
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

/// All that the value net reads: the position, and the squares that are likeliest to be opened next.
struct ValueFeatures {
  PositionFeatures position{};
  std::vector<SquareFeatures> safe_squares;
  std::vector<SquareFeatures> guesses;
};

/// The live safe squares.
struct LiveSquares {
  SpotSet spots;
  /// Of the first few, the one likeliest to prove a square safe.
  std::optional<Spot> best;
};

/// Looks at the safest squares, one by one, until it has seen enough live ones.
class NextGuessReader {
 public:
  /// Also sets `squares` to the features of the live squares that it looks at.
  NextGuessFeatures read(const FeatureContext& context, const SafeFeatures& safe, std::vector<SquareFeatures>& squares);

 private:
  struct Option {
    float adjusted_risk = 0.5F;
    Spot spot = 0;
  };

  void list_options(const FeatureContext& context);
  void look_at_safest(const FeatureContext& context, std::size_t wanted);
  [[nodiscard]] bool wants_more(std::size_t wanted) const;
  [[nodiscard]] bool has_fallen_behind() const;
  void look_at(Option option, const FeatureContext& context);
  float outlying_gain(const FeatureContext& context, const SafeFeatures& safe);
  float best_outlying_gain(const FeatureContext& context);

  std::vector<Option> options_;
  std::vector<SquareFeatures>* features_ = nullptr;
  std::array<float, 6> adjusted_risks_{};
  std::size_t live_count_ = 0;
  int dead_count_ = 0;
  float cheapest_cost_ = 0;
  float cheapest_adjusted_risk_ = 0;
  InfoEstimate cheapest_;
};

/// Keeps its buffers from one position to the next.
class FeatureReader {
 public:
  /// The result lasts until the next call.
  const ValueFeatures& read(const FeatureContext& context);
  /// The safe square to open first in the position that was read last, unless it is stuck.
  [[nodiscard]] std::optional<Spot> best_safe_square() const { return live_.best; }

 private:
  ValueFeatures features_;
  LiveSquares live_;
  NextGuessReader next_guess_;
  RegionReader regions_;
  ShapeReader shape_;
};

}  // namespace minesweeper
