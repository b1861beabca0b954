#include "trainer/runner.hpp"

namespace minesweeper::trainer {
namespace {

constexpr int squares_to_a_pause = 40;
constexpr int squares_to_another_try = 8;
// With fewer undecided squares than this the end is near enough to wait for.
constexpr int too_few_to_pause = 50;

}  // namespace

std::optional<PositionFeatures> Runner::run(Board& board) {
  int pause_at = board.view().open_count() + squares_to_a_pause;
  std::optional<PositionFeatures> flowing;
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

std::optional<PositionFeatures> Runner::pause(const View& view, int& pause_at) {
  solver_.read(view);
  if (view.open_count() < pause_at || solver_.position().undecided_count() <= too_few_to_pause) {
    return std::nullopt;
  }
  pause_at = view.open_count() + squares_to_another_try;
  return describe_if_flowing();
}

std::optional<PositionFeatures> Runner::describe_if_flowing() {
  census_.rewind();
  census_.chart(frontier_, solver_.position());
  const std::optional<Count> layouts = census_.solve(frontier_);
  PositionFeatures features{};
  if (layouts) {
    survey_.begin(census_, frontier_);
    survey_.take(*layouts);
    features = reader_.read(survey_);
  }
  return features.safe.three_live > 0 ? std::optional(features) : std::nullopt;
}

}  // namespace minesweeper::trainer
