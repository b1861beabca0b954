#include "bot/guess/miniature.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "helpers/stuck_game.hpp"

namespace minesweeper::testing {
namespace {

class AMiniature : public ::testing::Test {
 protected:
  bool make(const View& view, const std::vector<Square>& squares) {
    solver.exhaust(view);
    for (const Square square : squares) {
      candidates.push_back({.spot = view.grid().spot(square)});
    }
    return miniature.make(solver.frontier(), solver.counter().interior_risk(), candidates);
  }

  /// A fifth of the squares are mines, and the first click has shown 1.
  static View begun(Size size) {
    View view(size, size.area() / 5);
    view.show(Square{0, 0}, 1);
    return view;
  }

  static View with_clues_down_the_diagonal(int side) {
    View view({side, side}, side * side / 5);
    for (int line = 0; line < side; line += 5) {
      view.show(Square{line, line}, 1);
    }
    return view;
  }

  [[nodiscard]] Size size() const { return miniature.position().grid().size(); }
  [[nodiscard]] Square shrunk(Square square) const {
    return miniature.position().grid().square(miniature.shrink(solver.position().grid().spot(square)));
  }

  Solver solver;
  std::vector<Candidate> candidates;
  Miniature miniature;
};

TEST_F(AMiniature, DropsTheInteriorBetweenTheFrontierAndTheCandidatesWithItsShareOfTheMines) {
  ASSERT_TRUE(make(begun({200, 300}), {{0, 1}, {199, 299}}));
  EXPECT_EQ(size(), (Size{30, 30}));
  EXPECT_EQ(miniature.position().mines_left(), 180);
  EXPECT_EQ(shrunk({0, 1}), (Square{0, 1}));
  EXPECT_EQ(shrunk({199, 299}), (Square{29, 29}));
}

TEST_F(AMiniature, OfANarrowBoardIsLong) {
  ASSERT_TRUE(make(begun({1000, 3}), {{0, 1}}));
  EXPECT_EQ(size(), (Size{300, 3}));
}

TEST_F(AMiniature, KeepsEveryRiskLateInAGame) {
  Board board(Layout({60, 60}, {{0, 2}, {1, 2}, {2, 1}, {0, 0}, {59, 57}, {58, 57}, {57, 58}, {59, 59}}));
  board.apply({Action::open, {{30, 30}}});
  const StuckGame game(board);
  ASSERT_TRUE(make(game.board.view(), {}));
  LayoutCounter counter;
  Frontier frontier;
  counter.partition(frontier, miniature.position());
  EXPECT_EQ(counter.solve(frontier).value().value(), solver.layouts().value().value());
  ASSERT_GT(solver.position().undecided_count(), 0);
  solver.position().undecided().for_each(
      [&](Spot spot) { EXPECT_DOUBLE_EQ(counter.risk(frontier, miniature.shrink(spot)), solver.risk(spot)); });
}

TEST_F(AMiniature, IsNotMadeOfAFrontierThatSpansTooManyLines) {
  EXPECT_FALSE(make(with_clues_down_the_diagonal(120), {}));
}

TEST_F(AMiniature, IsNotMadeWithTooManySquaresForTheValueNet) {
  EXPECT_FALSE(make(with_clues_down_the_diagonal(50), {}));
}

TEST(TheLimitsOfAMiniature, GoAfterSmallerGainsButAllowNoMoreWork) {
  const SearchLimits limits =
      miniature_limits({.root = {.least_regret = 0.5F}, .least_gain = 0.25, .search_work = 7, .miniature_factor = 4});
  EXPECT_EQ(limits.root.least_regret, 0.125F);
  EXPECT_EQ(limits.least_gain, 0.0625);
  EXPECT_EQ(limits.search_work, 7);
}

TEST_F(AMiniature, LetsTheSearchPutACornerBeforeTheMiddleOfTheBoard) {
  const View view = begun({200, 200});
  ASSERT_TRUE(make(view, {{100, 100}, {199, 199}}));
  miniature.sort(candidates, *std::make_unique<Search>(trained_nets(), limits_for(Strength::strong)));
  EXPECT_EQ(view.grid().square(candidates.front().spot), (Square{199, 199}));
  EXPECT_EQ(view.grid().square(candidates.back().spot), (Square{100, 100}));
}

}  // namespace
}  // namespace minesweeper::testing
