#include "minesweeper/domain/flood_reveal.hpp"

namespace minesweeper {

// The view's list of opened squares doubles as the flood's queue, so there is no recursion.
void FloodReveal::from(Spot start) {
  int next = view_.open_count();
  view_.show(start, layout_.number(start));
  for (; next < view_.open_count(); ++next) {
    const Spot spot = view_.opened()[next];
    if (layout_.number(spot) == 0) {
      open_around(spot);
    }
  }
}

bool FloodReveal::reaches(Spot spot) const {
  return view_.is_blank(spot) || (rule_ == FloodRule::lifts_flags && view_.is_flagged(spot));
}

void FloodReveal::open_around(Spot zero) {
  for (const int step : view_.grid().steps()) {
    if (reaches(zero + step)) {
      view_.show(zero + step, layout_.number(zero + step));
    }
  }
}

}  // namespace minesweeper
