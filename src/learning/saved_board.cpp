#include "learning/saved_board.hpp"

namespace minesweeper::learning {

SavedBoard saved_board(const Board& board) {
  std::vector<Square> opened;
  for (const Spot spot : board.view().opened()) {
    opened.push_back(board.view().grid().square(spot));
  }
  if (const auto mine = board.exploded()) {
    opened.push_back(*mine);
  }
  return {board.layout().mines(), opened};
}

Board restored_board(Size size, const SavedBoard& saved) {
  const auto& [mines, opened] = saved;
  Board board(Layout(size, mines));
  board.apply({Action::open, opened});
  return board;
}

}  // namespace minesweeper::learning
