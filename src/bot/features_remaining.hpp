#pragma once

#include "bot/survey.hpp"

namespace minesweeper {

/// How much of the game is left.
struct RemainingFeatures {
  /// The unsure squares, and the mines among them.
  float squares;
  float log_squares;
  float mines;
  float log_mines;
  float density;
  /// The same for the interior.
  float log_inner;
  float no_inner;
  float inner_risk;
  float inner_burden;  ///< inner_risk * log_inner
  /// log2 of the layouts.
  float bits;
  float log_bits;
  float nearly_solved;  ///< Near 1 with a handful of layouts, near 0 with many.
  float frontier_bits;  ///< The bits that the interior's own entropy does not account for.
  /// 1 on an untouched board, falling to 0 when 40 squares are decided.
  float untouched;
};

/// The doubt along the frontier.
struct FrontierFeatures {
  float log_squares;
  float groups;
  float variance;  ///< The sum of risk * (1 - risk).
  float mean_risk;
  float lowest_risk;
  /// The squares with a risk from 40% to 60%, and over 70%.
  float log_even;
  float log_high;
  float log_ease;  ///< How far the risks fall short of 20%, summed.
  float log_mines_found;
  float pair_splits;  ///< Near the number of two-square groups with just one mine.
  float log_lone_squares;
  float clues_a_square;
};

/// The frontier's unsure squares, and the mines to be expected among them.
struct FrontierLoad {
  float squares = 0;
  float mines = 0;
};

FrontierFeatures frontier_features(const Survey& survey, FrontierLoad& load);
RemainingFeatures remaining_features(const Survey& survey, FrontierLoad load);

}  // namespace minesweeper
