#include "minesweeper/domain/grid.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "domain/helpers.hpp"
#include "minesweeper/domain/neighbourhood.hpp"

namespace minesweeper::testing {
namespace {

TEST(Grid, HasFromOneToAThousandSquaresASide) {
  EXPECT_EQ(Grid({1, 1000}).size().area(), 1000);
  EXPECT_THAT([] { return Grid({0, 5}); }, is_refused_with("a board has 1 to 1000 rows, not 0"));
  EXPECT_THAT([] { return Grid({5, 1001}); }, is_refused_with("a board has 1 to 1000 columns, not 1001"));
}

TEST(Grid, NamesItsCornersWhenASquareIsOffTheBoard) {
  const auto below_the_last_row = [] { return Grid({2, 3}).checked_spot({2, 0}); };
  EXPECT_THAT(below_the_last_row, is_refused_with("(2,0) is off the board, which runs from (0,0) to (1,2)"));
}

TEST(Grid, ListsItsSquaresInReadingOrder) { EXPECT_EQ(squares_of({2, 2}), (Squares{{0, 0}, {0, 1}, {1, 0}, {1, 1}})); }

TEST(Size, EndsAtItsFourEdges) {
  const Size size{2, 3};
  EXPECT_TRUE(size.contains({1, 2}));
  for (const Square outside : Squares{{-1, 0}, {2, 0}, {0, -1}, {0, 3}}) {
    EXPECT_FALSE(size.contains(outside));
  }
}

RC_GTEST_PROP(Grid, FindsASquareAgainFromItsSpot, ()) {
  const Grid grid(any_size());
  const Square square = any_square(grid.size());
  RC_ASSERT(grid.square(grid.spot(square)) == square);
}

RC_GTEST_PROP(Grid, StepsToTheNeighboursOrIntoTheMargin, ()) {
  const Grid grid(any_size());
  const Square centre = any_square(grid.size());
  Squares reached;
  for (const int step : grid.steps()) {
    reached.push_back(grid.square(grid.spot(centre) + step));
  }
  std::erase_if(reached, [&](Square square) { return !grid.size().contains(square); });
  const Neighbourhood neighbourhood(grid.size(), centre);
  RC_ASSERT(reached == Squares(neighbourhood.begin(), neighbourhood.end()));
}

}  // namespace
}  // namespace minesweeper::testing
