#pragma once

#include <span>
#include <vector>

#include "solver/spot_set.hpp"

namespace minesweeper {

/// A set of squares cut into runs along the rows, each labelled with the connected part that it belongs to.
class Runs {
 public:
  struct Run {
    /// Its squares, in one word of the set.
    int word = 0;
    Word bits = 0;
    Spot first = 0;
    Spot last = 0;
    /// The index of the first run of its part.
    int part = 0;
  };

  std::span<const Run> of(const SpotSet& set);

 private:
  void add(int word, Word bits, int stride);
  void link_to_row_above(int run, int stride);
  int root_of(int run);
  void link(int one, int other);

  std::vector<Run> runs_;
  /// The first run that may still touch a later one from above.
  int above_ = 0;
};

}  // namespace minesweeper
