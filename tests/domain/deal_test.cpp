#include "minesweeper/domain/deal.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cstdint>
#include <map>
#include <vector>

#include "domain/helpers.hpp"

namespace minesweeper::testing {
namespace {

// Inside a test, plain `Setup` would name a member of GoogleTest's.
using Terms = minesweeper::Setup;

/// How often each layout is dealt.
std::vector<int> frequencies(const Terms& setup, int deals) {
  std::map<Squares, int> seen;
  for (int seed = 0; seed < deals; ++seed) {
    ++seen[deal(setup, seed).mines()];
  }
  std::vector<int> counts;
  counts.reserve(seen.size());
  for (const auto& [mines, count] : seen) {
    counts.push_back(count);
  }
  return counts;
}

auto are_about_500_each(int layouts) {
  using ::testing::AllOf;
  return AllOf(::testing::SizeIs(layouts), ::testing::Each(AllOf(::testing::Gt(420), ::testing::Lt(580))));
}

Terms any_setup(FirstClick rule) {
  const Size size = any_size();
  Terms setup{{size, 0}, rule, any_square(size)};
  setup.level.mines = *rc::gen::inRange(0, most_mines(setup) + 1);
  return setup;
}

// People share games by their seeds. If one of these fails, mend the code and leave the picture.

TEST(FrozenLayouts, Seed42IsEveryonesFirstGame) {
  EXPECT_EQ(picture_of(deal({}, 42)), (Picture{
                                          "..*....*.",  //
                                          "....*....",  //
                                          "....*....",  //
                                          "..**.....",  //
                                          "...*.*...",  //
                                          ".........",  //
                                          ".........",  //
                                          ".*.......",  //
                                          "......*..",
                                      }));
}

TEST(FrozenLayouts, ASafeFirstClickWithTheSmallestSeed) {
  EXPECT_EQ(picture_of(deal({{{4, 6}, 7}, FirstClick::safe, {1, 2}}, 0)),
            (Picture{".*.*..", ".*..*.", "*..*..", ".....*"}));
}

TEST(FrozenLayouts, AnOpeningWithTheLargestSeed) {
  EXPECT_EQ(picture_of(deal({{{5, 7}, 12}, FirstClick::opening, {2, 2}}, UINT64_MAX)),
            (Picture{".*.**.*", "*......", ".....*.", "*....**", ".**..*."}));
}

TEST(FrozenLayouts, Expert) {
  const Picture picture = picture_of(deal({expert, FirstClick::safe, {0, 0}}, 42));
  EXPECT_EQ(picture.front(), "..*.*..**..*..*.......*...*...");
  EXPECT_EQ(picture.back(), ".*.*..***.*...**....*........*");
}

TEST(Deal, MakesEveryLayoutEquallyLikely) {
  EXPECT_THAT(frequencies({{{2, 2}, 2}, FirstClick::unprotected, {}}, 3000), are_about_500_each(6));
}

TEST(Deal, MakesEveryLayoutThatTheRuleAllowsEquallyLikely) {
  EXPECT_THAT(frequencies({{{1, 5}, 2}, FirstClick::safe, {0, 1}}, 3000), are_about_500_each(6));
  EXPECT_THAT(frequencies({{{2, 5}, 2}, FirstClick::opening, {1, 2}}, 3000), are_about_500_each(6));
}

TEST(Deal, GoesFromNoMinesToAllMines) {
  EXPECT_EQ(deal({{{1, 2}, 0}, FirstClick::unprotected, {}}, 1), layout_of({".."}));
  EXPECT_EQ(deal({{{1, 2}, 2}, FirstClick::unprotected, {}}, 1), layout_of({"**"}));
}

TEST(Deal, SaysWhyARuleCannotBeMet) {
  const Terms full{{{3, 3}, 9}, FirstClick::safe, {0, 0}};
  const Terms crowded{{{3, 3}, 4}, FirstClick::opening, {0, 1}};
  EXPECT_THAT([&] { deal(full, 1); }, is_refused_with("a safe first click at (0,0) leaves room for 8 mines, not 9"));
  EXPECT_THAT([&] { deal(crowded, 1); }, is_refused_with("an opening at (0,1) leaves room for 3 mines, not 4"));
}

TEST(Deal, RefusesABadSizeTotalOrStart) {
  EXPECT_THROW(check({{{0, 3}, 0}, FirstClick::unprotected, {}}), RuleError);
  EXPECT_THROW(check({{{3, 3}, -1}, FirstClick::unprotected, {}}), RuleError);
  EXPECT_THROW(check({beginner, FirstClick::unprotected, {9, 0}}), RuleError);
}

RC_GTEST_PROP(Deal, LaysAllItsMinesAndNoneUnderASafeFirstClick, (std::uint64_t seed)) {
  const Terms setup = any_setup(FirstClick::safe);
  const Layout layout = deal(setup, seed);
  RC_ASSERT(layout.mine_count() == setup.level.mines);
  RC_ASSERT_FALSE(layout.has_mine(setup.start));
}

RC_GTEST_PROP(Deal, LaysAllItsMinesAndNoneNearAnOpening, (std::uint64_t seed)) {
  const Terms setup = any_setup(FirstClick::opening);
  const Layout layout = deal(setup, seed);
  RC_ASSERT(layout.mine_count() == setup.level.mines);
  RC_ASSERT_FALSE(layout.has_mine(setup.start));
  RC_ASSERT(layout.number(setup.start) == 0);
}

TEST(DefaultStart, IsTheCornerUnlessAnOpeningIsPromised) {
  EXPECT_EQ(default_start(expert.size, FirstClick::unprotected), (Square{0, 0}));
  EXPECT_EQ(default_start(expert.size, FirstClick::safe), (Square{0, 0}));
}

TEST(DefaultStart, OfAnOpeningLiesFurtherInOnLargerBoards) {
  EXPECT_EQ(default_start({15, 30}, FirstClick::opening), (Square{2, 2}));
  EXPECT_EQ(default_start(intermediate.size, FirstClick::opening), (Square{3, 3}));
}

TEST(DefaultStart, IsNeverPastTheMiddle) { EXPECT_EQ(default_start({1, 4}, FirstClick::opening), (Square{0, 1})); }

}  // namespace
}  // namespace minesweeper::testing
