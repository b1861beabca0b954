#include "formats/position.hpp"

namespace minesweeper {

View with_total(const View& view, int mines) {
  View copy(view.size(), mines);
  for (const Spot spot : view.opened()) {
    copy.show(spot, view.number(spot));
  }
  for (const Square square : squares_of(view.size())) {
    copy.set_flag(square, view.is_flagged(square));
  }
  return copy;
}

}  // namespace minesweeper
