#include "minesweeper/domain/bbbv.hpp"

#include "minesweeper/domain/flood_reveal.hpp"

namespace minesweeper {
namespace {

bool is_zero(const Layout& layout, Square square) { return !layout.has_mine(square) && layout.number(square) == 0; }

bool starts_a_flood(const Layout& layout, const View& view, Square square) {
  return is_zero(layout, square) && view.is_covered(square);
}

}  // namespace

// One click for each flood, and one for each safe square that no flood reaches.
int bbbv(const Layout& layout) {
  View view(layout.size(), layout.mine_count());
  int floods = 0;
  for (const Square square : squares_of(layout.size())) {
    if (starts_a_flood(layout, view, square)) {
      FloodReveal(layout, view, FloodRule::lifts_flags).from(layout.grid().spot(square));
      ++floods;
    }
  }
  return floods + layout.size().area() - layout.mine_count() - view.open_count();
}

}  // namespace minesweeper
