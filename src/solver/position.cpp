#include "solver/position.hpp"

namespace minesweeper {

Position::Position(const Grid& grid, int mines)
    : grid_(grid), cells_(grid.spot_count()), undecided_count_(grid.size().area()), mines_left_(mines) {
  undecided_.reset(grid);
  safe_.reset(grid);
  clues_.reset(grid);
  for (const Square square : squares_of(grid.size())) {
    const Spot spot = grid.spot(square);
    undecided_.add(spot);
    for (int direction = 0; direction < 8; ++direction) {
      cells_[spot + grid.steps()[direction]].directions |= 0x80U >> direction;
    }
  }
}

}  // namespace minesweeper
