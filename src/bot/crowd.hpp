#pragma once

#include "solver/spot_set.hpp"

namespace minesweeper {

/// Counts up to four for 64 spots at once. Each word has the spots whose count is at least its name.
struct Crowd {
  Word one = 0;
  Word two = 0;
  Word three = 0;
  Word four = 0;

  void add(Word spots) {
    four |= three & spots;
    three |= two & spots;
    two |= one & spots;
    one |= spots;
  }
  /// The spots whose count is one, two or three.
  [[nodiscard]] Word few() const { return one & ~four; }
};

/// How many neighbours each spot of a word has in a set.
inline Crowd crowd_around(const SpotSet& set, const Grid& grid, int index) {
  Crowd crowd;
  for (const int step : grid.steps()) {
    crowd.add(set.word(index, step));
  }
  return crowd;
}

}  // namespace minesweeper
