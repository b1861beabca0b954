#include "trainer/runner.hpp"

#include <utility>

namespace minesweeper::trainer {
namespace {

constexpr int squares_to_a_pause = 40;
constexpr int squares_to_another_try = 8;
// With fewer undecided squares than this the end is near enough to wait for.
constexpr int too_few_to_pause = 50;

}  // namespace

std::optional<Description> Runner::run(Board& board) {
  int pause_at = board.view().open_count() + squares_to_a_pause;
  std::optional<Description> flowing;
  while (!flowing && open_safe_squares(board)) {
    flowing = pause(board.view(), pause_at);
  }
  return flowing;
}

bool Runner::open_safe_squares(Board& board) {
  if (board.is_over()) {
    return false;
  }
  const auto safe = solver_.safe_spots(board.view(), Depth::count);
  board.open(safe);
  return !safe.empty();
}

std::optional<Description> Runner::pause(const View& view, int& pause_at) {
  solver_.read(view);
  if (view.open_count() < pause_at || solver_.position().undecided_count() <= too_few_to_pause) {
    return std::nullopt;
  }
  pause_at = view.open_count() + squares_to_another_try;
  return describe_if_flowing();
}

std::optional<Description> Runner::describe_if_flowing() {
  census_.rewind();
  census_.chart(frontier_, solver_.position());
  const std::optional<Count> layouts = census_.solve(frontier_);
  Description position;
  if (layouts) {
    survey_.begin(census_, frontier_);
    survey_.take(*layouts);
    position = reader_.read(survey_);
  }
  return position.whole.safe.three_live > 0 ? std::optional(std::move(position)) : std::nullopt;
}

}  // namespace minesweeper::trainer
