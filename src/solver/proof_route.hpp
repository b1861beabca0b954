#pragma once

#include <vector>

#include "solver/proof_clue.hpp"
#include "solver/proof_web.hpp"

namespace minesweeper::proof {

/// A clue that is begun but not finished has met at most seven mines, so its tally takes three bits of a word.
inline constexpr int bits_a_tally = 3;

/// What a step means to one clue.
struct Touch {
  /// Where in the word its tally is kept.
  int shift = 0;
  int need = 0;
  /// Its squares that are still to come.
  int left = 0;
};

struct Step {
  Spot spot = 0;
  /// Eight numbers may touch a square, and one supposition.
  Few<Touch, 9> touches;
};

/// The squares of a component, which is a set of linked clues, in an order that leaves few clues unfinished at once.
using Route = std::vector<Step>;

/// A route for each component. Throws OverBudget if the tallies of the unfinished clues outgrow a word.
std::vector<Route> routes_through(Web web);

}  // namespace minesweeper::proof
