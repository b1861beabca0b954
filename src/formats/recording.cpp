#include "formats/recording.hpp"

#include <algorithm>

namespace minesweeper {

Board final_board(const Recording& game) {
  Board board(game.layout, game.rule);
  for (const RecordedMove& move : game.moves) {
    board.apply(move.move());
  }
  return board;
}

Clicks a_click_a_move(const std::vector<RecordedMove>& moves) {
  const auto count = [&moves](Action action) {
    return static_cast<int>(std::ranges::count(moves, action, &RecordedMove::action));
  };
  return {count(Action::open), count(Action::flag) + count(Action::unflag), count(Action::chord)};
}

}  // namespace minesweeper
