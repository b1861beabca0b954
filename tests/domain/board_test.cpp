#include "minesweeper/domain/board.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <vector>

#include "domain/helpers.hpp"

namespace minesweeper::testing {
namespace {

using ::testing::IsEmpty;

Board board_after(const Picture& mines, const std::vector<Move>& moves) {
  Board board(layout_of(mines));
  for (const Move& move : moves) {
    board.apply(move);
  }
  return board;
}

Move open(int row, int column) { return {Action::open, {{row, column}}}; }
Move flag(int row, int column) { return {Action::flag, {{row, column}}}; }
Move unflag(int row, int column) { return {Action::unflag, {{row, column}}}; }
Move chord(int row, int column) { return {Action::chord, {{row, column}}}; }

TEST(Board, ReportsTheSquaresThatAMoveUncovers) {
  Board board = board_after({"..*.."}, {open(0, 3)});
  EXPECT_EQ(board.apply(open(0, 0)), (std::vector<Opened>{{{0, 0}, 0}, {{0, 1}, 1}}));
  EXPECT_EQ(board.result(), Result::unfinished);
  EXPECT_EQ(board.exploded(), std::nullopt);
}

TEST(Board, IsLostOnAMineEvenAtTheFirstMove) {
  const Board board = board_after({".*"}, {open(0, 1)});
  EXPECT_EQ(board.result(), Result::lost);
  EXPECT_EQ(board.exploded(), (Square{0, 1}));
  EXPECT_EQ(board.layout(), layout_of({".*"}));
}

TEST(Board, IsWonByTheLastSafeSquareWithNoFlagPlaced) {
  EXPECT_EQ(board_after({".*."}, {open(0, 0), open(0, 2)}).result(), Result::won);
}

TEST(Board, IsNotWonByFlaggingEveryMine) { EXPECT_FALSE(board_after({".*."}, {flag(0, 1)}).is_over()); }

TEST(Board, OfNothingButMinesIsLostAtTheFirstMove) {
  EXPECT_FALSE(board_after({"**"}, {}).is_over());
  EXPECT_EQ(board_after({"**"}, {open(0, 0)}).result(), Result::lost);
}

TEST(Board, TakesNoMoveAfterTheEnd) {
  EXPECT_EQ(picture_of(board_after({".*."}, {open(0, 1), open(0, 0), flag(0, 2)}).view()), Picture{"..."});
  EXPECT_EQ(board_after({".*"}, {open(0, 0), open(0, 1)}).result(), Result::won);
}

TEST(Board, StopsAMoveOfSeveralSquaresAtTheMine) {
  const Board board = board_after({".*."}, {{Action::open, {{0, 0}, {0, 1}, {0, 2}}}});
  EXPECT_EQ(picture_of(board.view()), Picture{"1.."});
}

TEST(Board, OpensSpotsByTheSameRules) {
  Board board = board_after({".*.*."}, {flag(0, 1)});
  const Grid& grid = board.layout().grid();
  board.open(std::vector{grid.spot({0, 1}), grid.spot({0, 2}), grid.spot({0, 3}), grid.spot({0, 4})});
  EXPECT_EQ(picture_of(board.view()), Picture{".F2.."});
  EXPECT_EQ(board.exploded(), (Square{0, 3}));
}

TEST(Board, UncoversNothingAtAnOpenSquare) {
  EXPECT_THAT(board_after({".*."}, {open(0, 0)}).apply(open(0, 0)), IsEmpty());
}

TEST(Board, RefusesAWholeMoveThatLeavesTheBoard) {
  Board board(layout_of({".*."}));
  EXPECT_THROW(board.apply({Action::open, {{0, 0}, {0, 3}}}), RuleError);
  EXPECT_EQ(picture_of(board.view()), Picture{"..."});
}

TEST(Board, FloodsByTheRuleThatItIsGiven) {
  Board board(layout_of({"...*"}), FloodRule::stops_at_flags);
  board.apply(flag(0, 1));
  board.apply(open(0, 0));
  EXPECT_EQ(picture_of(board.view()), Picture{"0F.."});
}

TEST(Flag, GuardsItsSquareUntilItIsLifted) {
  EXPECT_EQ(board_after({"*."}, {flag(0, 0), open(0, 0)}).result(), Result::unfinished);
  EXPECT_EQ(board_after({"*."}, {flag(0, 0), unflag(0, 0), open(0, 0)}).result(), Result::lost);
}

TEST(Flag, CannotStandOnAnOpenSquare) {
  EXPECT_EQ(picture_of(board_after({".*."}, {open(0, 0), flag(0, 0)}).view()), Picture{"1.."});
}

TEST(Chord, OpensTheOtherNeighboursOfANumberThatHasItsFlags) {
  Board board = board_after({"*.", ".."}, {open(1, 1), flag(0, 0)});
  EXPECT_EQ(board.chord_targets({1, 1}), (Squares{{0, 1}, {1, 0}}));
  board.apply(chord(1, 1));
  EXPECT_EQ(picture_of(board.view()), (Picture{"F1", "11"}));
}

TEST(Chord, DoesNothingWithTooFewFlagsOrTooMany) {
  EXPECT_THAT(board_after({"*.", ".."}, {open(1, 1)}).apply(chord(1, 1)), IsEmpty());
  EXPECT_THAT(board_after({"*.", ".."}, {open(1, 1), flag(0, 0), flag(0, 1)}).apply(chord(1, 1)), IsEmpty());
}

TEST(Chord, DoesNothingOnACoveredSquare) { EXPECT_THAT(board_after({"..*"}, {}).apply(chord(0, 0)), IsEmpty()); }

TEST(Chord, BesideAWrongFlagStepsOnTheMine) {
  EXPECT_EQ(board_after({"*.", ".."}, {open(1, 1), flag(0, 1), chord(1, 1)}).exploded(), (Square{0, 0}));
}

RC_GTEST_PROP(Board, IsWonByOpeningEverySafeSquare, ()) {
  Board board(any_layout());
  Squares safe = squares_of(board.size());
  std::erase_if(safe, [&](Square square) { return board.layout().has_mine(square); });
  RC_ASSERT(board.apply({Action::open, safe}).size() == safe.size());
  RC_ASSERT(board.result() == Result::won);
}

RC_GTEST_PROP(Board, ShowsOnlySafeSquaresWithTheirTrueNumbersWhateverIsPlayed, ()) {
  Board board(any_layout());
  for (int turn = 0; turn < 20; ++turn) {
    const auto action = static_cast<Action>(*rc::gen::inRange(0, 4));
    board.apply({action, {any_square(board.size())}});
  }
  for (const Spot spot : board.view().opened()) {
    RC_ASSERT_FALSE(board.layout().has_mine(spot));
    RC_ASSERT(board.view().number(spot) == board.layout().number(spot));
  }
}

}  // namespace
}  // namespace minesweeper::testing
