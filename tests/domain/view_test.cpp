#include "minesweeper/domain/view.hpp"

#include <gmock/gmock.h>

#include "domain/helpers.hpp"

namespace minesweeper::testing {
namespace {

TEST(View, StartsAllCovered) {
  const View view({2, 3}, 1);
  EXPECT_EQ(picture_of(view), (Picture{"...", "..."}));
  EXPECT_EQ(view.mine_count(), 1);
  EXPECT_EQ(view.open_count(), 0);
}

TEST(View, RefusesATotalThatDoesNotFit) {
  EXPECT_THAT([] { return View({2, 3}, 7); }, is_refused_with("a 2x3 board holds 0 to 6 mines, not 7"));
  EXPECT_THAT([] { return View({2, 3}, -1); }, is_refused_with("a 2x3 board holds 0 to 6 mines, not -1"));
}

TEST(View, TellsAFlaggedSquareFromABlankOne) {
  const View view = view_of({"F1."}, 1);
  EXPECT_TRUE(view.is_covered({0, 0}));
  EXPECT_FALSE(view.is_blank(Square{0, 0}));
  EXPECT_TRUE(view.is_blank(Square{0, 2}));
}

TEST(View, RemembersTheOrderOfOpening) {
  View view({1, 3}, 1);
  view.show(Square{0, 2}, 1);
  view.show(Square{0, 0}, 1);
  EXPECT_THAT(view.opened(), ::testing::ElementsAre(view.grid().spot({0, 2}), view.grid().spot({0, 0})));
}

TEST(View, LiftsTheFlagOfASquareThatOpens) {
  View view = view_of({"FF"}, 1);
  view.show(Square{0, 0}, 1);
  EXPECT_EQ(picture_of(view), Picture{"1F"});
  EXPECT_EQ(view.flag_count(), 1);
}

TEST(View, CountsAFlagPlacedTwiceOnce) {
  View view = view_of({"F."}, 1);
  view.set_flag({0, 0}, true);
  EXPECT_EQ(view.flag_count(), 1);
}

TEST(View, RefusesANumberThatNoSquareCanShow) {
  View view({3, 3}, 1);
  EXPECT_THAT([&] { view.show(Square{}, 9); }, is_refused_with("a square shows 0 to 8, not 9"));
  EXPECT_THAT([&] { view.show(Square{}, -1); }, is_refused_with("a square shows 0 to 8, not -1"));
}

TEST(View, RefusesToOpenASquareTwice) {
  View view = view_of({"1."}, 1);
  EXPECT_THAT([&] { view.show(Square{}, 1); }, is_refused_with("(0,0) is open already"));
}

TEST(View, IsClearedWhenOnlyTheMinesAreCovered) {
  EXPECT_FALSE(view_of({"1.."}, 1).is_cleared());
  EXPECT_TRUE(view_of({"1.1"}, 1).is_cleared());
}

}  // namespace
}  // namespace minesweeper::testing
