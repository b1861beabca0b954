#include "companions/battleships/chart.hpp"

#include <algorithm>

namespace battleships {
namespace {

bool lies_within(const Squares& part, const Squares& whole) { return (part & ~whole).none(); }

bool could_be_the_wreck(const Squares& squares, const Sinking& sinking) {
  return squares[sinking.last_hit] && lies_within(squares, sinking.hits_by_then);
}

}  // namespace

void Chart::record(const Shot& shot) {
  (shot.hit ? hits_ : misses_).set(shot.square);
  if (shot.sunk) {
    sinkings_.push_back({*shot.sunk, shot.square, hits_});
  }
}

bool Chart::allows(Ship ship, const Squares& squares) const {
  const auto sinking = std::ranges::find(sinkings_, ship, &Sinking::ship);
  if (sinking != sinkings_.end()) {
    return could_be_the_wreck(squares, *sinking);
  }
  return (squares & misses_).none() && !lies_within(squares, hits_);
}

}  // namespace battleships
