#include "minesweeper/domain/layout.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "domain/helpers.hpp"
#include "minesweeper/domain/neighbourhood.hpp"

namespace minesweeper::testing {
namespace {

TEST(Layout, ListsItsMinesInReadingOrderAndEachOnce) {
  const Layout layout({2, 2}, {{1, 1}, {0, 1}, {1, 1}});
  EXPECT_EQ(layout.mines(), (Squares{{0, 1}, {1, 1}}));
  EXPECT_EQ(layout.mine_count(), 2);
}

TEST(Layout, CountsUpToEightMinesAroundASquare) { EXPECT_EQ(layout_of({"***", "*.*", "***"}).number(Square{1, 1}), 8); }

TEST(Layout, RefusesAMineOffTheBoard) { EXPECT_THROW(Layout({2, 2}, {{0, 2}}), RuleError); }

TEST(Layout, ForgetsARemovedMineEntirely) {
  Layout layout = layout_of({"**."});
  layout.remove_mine({0, 1});
  EXPECT_EQ(layout, layout_of({"*.."}));
  EXPECT_EQ(layout.mine_count(), 1);
}

TEST(Layout, IgnoresTheRemovalOfAMineThatIsNotThere) {
  Layout layout = layout_of({"*.."});
  layout.remove_mine({0, 1});
  EXPECT_EQ(layout, layout_of({"*.."}));
}

TEST(Layout, DiffersFromOneWithOtherMinesOrAnotherShape) {
  EXPECT_NE(layout_of({"*."}), layout_of({".*"}));
  EXPECT_NE(layout_of({".."}), layout_of({".", "."}));
}

RC_GTEST_PROP(Layout, NumbersEachSquareByTheMinesAroundIt, ()) {
  const Layout layout = any_layout();
  const Square square = any_square(layout.size());
  const auto mines = std::ranges::count_if(Neighbourhood(layout.size(), square),
                                           [&](Square neighbour) { return layout.has_mine(neighbour); });
  RC_ASSERT(layout.number(square) == mines);
}

}  // namespace
}  // namespace minesweeper::testing
