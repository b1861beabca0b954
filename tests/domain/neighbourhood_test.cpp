#include "minesweeper/domain/neighbourhood.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "domain/helpers.hpp"

namespace minesweeper::testing {
namespace {

using ::testing::IsEmpty;

Squares neighbours_of(Size size, Square centre) {
  const Neighbourhood neighbourhood(size, centre);
  return {neighbourhood.begin(), neighbourhood.end()};
}

TEST(Neighbourhood, IsEightSquaresInReadingOrder) {
  EXPECT_EQ(neighbours_of({3, 3}, {1, 1}), (Squares{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}}));
}

TEST(Neighbourhood, IsFiveSquaresAtAnEdge) { EXPECT_EQ(Neighbourhood({3, 3}, {1, 2}).size(), 5U); }

TEST(Neighbourhood, DoesNotWrapAtACorner) {
  EXPECT_EQ(neighbours_of({3, 3}, {0, 0}), (Squares{{0, 1}, {1, 0}, {1, 1}}));
  EXPECT_EQ(neighbours_of({3, 3}, {2, 2}), (Squares{{1, 1}, {1, 2}, {2, 1}}));
}

TEST(Neighbourhood, IsEmptyOnABoardOfOneSquare) { EXPECT_THAT(neighbours_of({1, 1}, {0, 0}), IsEmpty()); }

RC_GTEST_PROP(Neighbourhood, IsTheSquaresAKingsMoveAway, ()) {
  const Size size = any_size();
  const Square centre = any_square(size);
  Squares near = squares_of(size);
  std::erase_if(near, [&](Square square) {
    return std::max(std::abs(square.row - centre.row), std::abs(square.column - centre.column)) != 1;
  });
  RC_ASSERT(neighbours_of(size, centre) == near);
}

}  // namespace
}  // namespace minesweeper::testing
