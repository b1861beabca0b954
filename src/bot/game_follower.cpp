#include "bot/game_follower.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "solver/solve.hpp"

namespace minesweeper {
namespace {

[[noreturn]] void refuse_other_game(const std::string& difference) {
  throw RuleError("this view does not continue the bot's game: " + difference);
}

std::string level_in_words(const View& view) {
  return std::to_string(view.size().rows) + "x" + std::to_string(view.size().columns) + " with a total of " +
         std::to_string(view.mine_count());
}

}  // namespace

bool GameFollower::follow(const View& view) {
  refuse_if_moved_from(view.grid());
  if (has_begun()) {
    check_same_level(view);
    if (is_continued_in_order(view)) {
      take_new_squares(view);
      return true;
    }
    check_same_numbers(view);
  }
  begin_from(view);
  return false;
}

// It reads only the new squares, or a game on a large board would take the square of its area.
bool GameFollower::is_continued_in_order(const View& view) const {
  std::uint64_t history = last_->history_;
  for (const Spot spot : view.opened().subspan(std::min(last_->open_count(), view.open_count()))) {
    history = View::history_with(history, spot, view.number(spot));
  }
  return view.open_count() >= last_->open_count() && history == view.history_;
}

void GameFollower::check_same_level(const View& view) const {
  if (view.size() != last_->size() || view.mine_count() != last_->mine_count()) {
    refuse_other_game("it is " + level_in_words(view) + ", and the last was " + level_in_words(*last_));
  }
}

void GameFollower::check_same_numbers(const View& view) const {
  for (const Spot spot : last_->opened()) {
    if (view.number(spot) != last_->number(spot)) {
      const Square square = view.grid().square(spot);
      refuse_other_game("(" + std::to_string(square.row) + "," + std::to_string(square.column) +
                        ") no longer shows its " + std::to_string(last_->number(spot)));
    }
  }
}

void GameFollower::take_new_squares(const View& view) {
  for (const Spot spot : view.opened().subspan(last_->open_count())) {
    last_->show(spot, view.number(spot));
  }
}

void GameFollower::begin_from(const View& view) {
  if (view.open_count() > 0) {
    Solver solver;
    solve(solver, view);
  }
  last_ = view;
}

void refuse_if_cleared(const View& view) {
  if (view.is_cleared()) {
    throw RuleError("no safe square is left to open");
  }
}

Move lifting_flags_first(Move move, const View& view) {
  std::vector<Square> flagged;
  std::ranges::copy_if(move.squares, std::back_inserter(flagged),
                       [&](Square square) { return view.is_flagged(square); });
  if (move.action == Action::open && !flagged.empty()) {
    move = {Action::unflag, std::move(flagged)};
  }
  return move;
}

}  // namespace minesweeper
