#include "bot/search/shortlist.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <vector>

#include "helpers/pictures.hpp"
#include "solver/deduce/solver.hpp"

namespace minesweeper::testing {
namespace {

/// Untrained nets score a square by its risk alone, and expect a rival of equal risk to add 2^-9 to the chance to win.
class TheShortlist : public ::testing::Test {
 protected:
  void make(const Picture& picture, int mines, Cutoff screening) {
    solver.exhaust(view_of(picture, mines));
    context.read(solver.counter(), solver.frontier(), solver.layouts().value());
    shortlist.make(context, *nets, screening);
  }
  std::vector<double> risks() {
    std::vector<double> all;
    for (const Candidate& candidate : shortlist.all()) {
      all.push_back(candidate.risk);
    }
    return all;
  }

  static constexpr float regret_of_an_equal = 0x1p-9F;
  /// With 5 mines, the three squares by the clue have a risk of 1/3, and the 16 others 1/4. With 3, traps are too
  /// unlikely to set any of those apart.
  Picture corner{"1....", ".....", ".....", "....."};
  std::unique_ptr<Nets> nets = std::make_unique<Nets>();
  Solver solver;
  FeatureContext context;
  Shortlist shortlist;
};

TEST_F(TheShortlist, LetsOneUntouchedCornerStandForTheOthers) {
  make(corner, 5, {});
  EXPECT_EQ(risks().size(), 19 - 1);
}

TEST_F(TheShortlist, ScreensOutTheSquaresThatAreFarBehind) {
  make(corner, 5, {.margin = 1});
  EXPECT_THAT(risks(), ::testing::Each(0.25));
}

TEST_F(TheShortlist, RanksNoMoreSquaresThanItsScreenAllows) {
  make(corner, 5, {.count = 2});
  EXPECT_THAT(risks(), ::testing::ElementsAre(0.25, 0.25));
}

TEST_F(TheShortlist, PassesOverTheRivalsThatPromiseTooLittle) {
  make(corner, 5, {});
  const std::size_t within_a_point = shortlist.best(19, 1).size();
  EXPECT_EQ(shortlist.contenders({}, 0).size(), 18);
  EXPECT_EQ(shortlist.contenders({}, regret_of_an_equal / 2).size(), within_a_point);
  EXPECT_EQ(shortlist.contenders({}, regret_of_an_equal * 2).size(), 1);
}

TEST_F(TheShortlist, LooksAheadOnlyIfTheRivalsPayForTheLeadersTurnToo) {
  make(corner, 3, {});
  EXPECT_EQ(shortlist.contenders({2}, regret_of_an_equal * 0.6F).size(), 1);
  EXPECT_EQ(shortlist.contenders({3}, regret_of_an_equal * 0.6F).size(), 3);
}

}  // namespace
}  // namespace minesweeper::testing
