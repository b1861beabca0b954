#include "solver/proof_agenda.hpp"

#include <algorithm>
#include <iterator>

#include "solver/proof_clue.hpp"

namespace minesweeper::proof {

Spot Agenda::nearest_to(Square square) const {
  Candidate best = best_beside(square, square);
  for (int rows = 1; rows * rows <= best.separation; ++rows) {
    best = std::min({best, best_beside({square.row - rows, square.column}, square),
                     best_beside({square.row + rows, square.column}, square)});
  }
  return best.spot;
}

Agenda::Candidate Agenda::candidate(Spot spot, Square square) const {
  return {separation(grid_.square(spot), square), spot};
}

// The entries just before and just after a place, in reading order, include the nearest of its row.
Agenda::Candidate Agenda::best_beside(Square place, Square square) const {
  const auto after = spots_.lower_bound(grid_.spot(place));
  const Spot next = after == spots_.end() ? *spots_.rbegin() : *after;
  const Spot previous = after == spots_.begin() ? next : *std::prev(after);
  return std::min(candidate(previous, square), candidate(next, square));
}

}  // namespace minesweeper::proof
