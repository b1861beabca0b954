#include "minesweeper/domain/board.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <utility>

#include "domain/known_value.hpp"
#include "domain/moved_from.hpp"
#include "minesweeper/domain/neighbourhood.hpp"

namespace minesweeper {
namespace {

void check_on_board(const std::vector<Square>& squares, const Grid& grid) {
  for (const Square square : squares) {
    static_cast<void>(grid.checked_spot(square));
  }
}

Spot in_range(Spot spot, int spot_count) {
  if (spot < 0 || spot >= spot_count) {
    throw RuleError("spot " + std::to_string(spot) + " is off the board and its margin");
  }
  return spot;
}

}  // namespace

Board::Board(Layout layout, FloodRule rule)
    : layout_(std::move(layout)), view_(layout_.size(), layout_.mine_count()), rule_(rule) {}

std::vector<Opened> Board::apply(const Move& move) {
  check_on_board(move.squares, view_.grid());
  const Action action = known_value(move.action, Action::chord, "Action");
  const int before = view_.open_count();
  for (const Square square : move.squares) {
    act(action, square);
  }
  std::vector<Opened> opened;
  for (const Spot spot : view_.opened().subspan(before)) {
    opened.push_back({view_.grid().square(spot), view_.number(spot)});
  }
  return opened;
}

void Board::open(std::span<const Spot> spots) {
  refuse_if_moved_from(view_.grid());
  const int spot_count = view_.grid().spot_count();
  for (const Spot spot : spots) {
    if (can_open(in_range(spot, spot_count))) {
      step_on(spot);
    }
  }
}

std::vector<Square> Board::chord_targets(Square square) const {
  std::vector<Square> targets;
  if (is_satisfied(square)) {
    std::ranges::copy_if(Neighbourhood(size(), square), std::back_inserter(targets),
                         [this](Square neighbour) { return view_.is_blank(neighbour); });
  }
  return targets;
}

void Board::act(Action action, Square square) {
  static constexpr std::array by_action{&Board::open_square, &Board::flag, &Board::unflag, &Board::chord};
  if (!is_over()) {
    (this->*by_action.at(static_cast<std::size_t>(action)))(square);
  }
}

void Board::open_square(Square square) { open(std::array{view_.grid().spot(square)}); }

void Board::flag(Square square) { view_.set_flag(square, true); }

void Board::unflag(Square square) { view_.set_flag(square, false); }

void Board::chord(Square square) {
  for (const Square target : chord_targets(square)) {
    open_square(target);
  }
}

void Board::step_on(Spot spot) {
  if (layout_.has_mine(spot)) {
    exploded_ = view_.grid().square(spot);
    result_ = Result::lost;
    return;
  }
  FloodReveal(layout_, view_, rule_).from(spot);
  if (view_.is_cleared()) {
    result_ = Result::won;
  }
}

bool Board::is_satisfied(Square square) const {
  const auto flags = std::ranges::count_if(Neighbourhood(size(), square),
                                           [this](Square neighbour) { return view_.is_flagged(neighbour); });
  return view_.is_open(square) && view_.number(square) == flags;
}

}  // namespace minesweeper
