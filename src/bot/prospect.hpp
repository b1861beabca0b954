#pragma once

#include "bot/survey.hpp"

namespace minesweeper {

/// The ways in which a square's number could free others, over the clues that share a neighbour with it.
struct GainFeatures {
  float clues;
  /// The best chances by its least number and by its greatest, and the chance with the second best clue.
  float by_low_number;
  float by_high_number;
  float second;
  float squares_freed;  ///< The most that one clue can be expected to.
  float mines_found;    ///< The best chance that all its neighbours beyond a nested clue's are mines.
};

/// What opening a square might tell, estimated from the risks around it without counting again.
struct Prospect {
  /// Its unsure neighbours, and how many of them touch no clue.
  int neighbours = 0;
  int inner_neighbours = 0;
  /// The mean and variance of the mines among them, and their least and greatest risk.
  float mean = 0;
  float variance = 0;
  float lowest = 1;
  float highest = 0;
  /// The chance that none of them is a mine.
  float zero = 1;
  /// The chance that its number frees a square, with the help of one clue at most; and the sum over those clues.
  float gain = 0;
  float gain_sum = 0;
  /// The clues whose unsure squares are all among its neighbours; the fewest other neighbours that such a clue
  /// leaves; and the best chance that those others are all alike.
  int nested_clues = 0;
  int fewest_extra = 8;
  float alike = 0;
  /// The clues beside it whose other squares are all mines if it is safe.
  int cornered_clues = 0;
  /// It can show only one number.
  bool dead = false;
};

Prospect prospect_of(Spot spot, const Survey& survey);
/// The same, with the detail that only the ranking net reads.
Prospect prospect_of(Spot spot, const Survey& survey, GainFeatures& detail);

}  // namespace minesweeper
