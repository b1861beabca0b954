#include "generator/impasse.hpp"

#include <algorithm>

namespace minesweeper {
namespace {

bool touches_a_number(Spot spot, const View& view) {
  return std::ranges::any_of(view.grid().steps(), [&](int step) { return view.is_open(spot + step); });
}

void file_square(Spot spot, const Board& board, Impasse& impasse) {
  Contents& part = touches_a_number(spot, board.view()) ? impasse.border : impasse.unseen;
  (board.layout().has_mine(spot) ? part.mines : part.safes).push_back(board.view().grid().square(spot));
}

}  // namespace

Impasse::Impasse(const Board& board) {
  const Grid& grid = board.view().grid();
  for (Spot spot = 0; spot < grid.spot_count(); ++spot) {
    if (board.view().is_blank(spot)) {
      file_square(spot, board, *this);
    }
  }
}

}  // namespace minesweeper
