#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "helpers/stuck_game.hpp"
#include "solver/count/joint_odds.hpp"

namespace minesweeper::testing {
namespace {

void expect_outcome(StuckGame& game, const Frontier& what_if, int beside) {
  LayoutCounter& counter = game.solver.counter();
  View after = game.board.view();
  after.show(what_if.probe, beside - game.solver.position().need(what_if.probe));
  const Oracle oracle(after);
  ASSERT_NEAR(counter.count(what_if, beside).value(), static_cast<double>(oracle.layouts().size()), 1e-9);
  if (!oracle.layouts().empty()) {
    counter.weigh(what_if);
    what_if.position.undecided().for_each(
        [&](Spot spot) { EXPECT_NEAR(counter.risk(what_if, spot), oracle.risk(game.square(spot)), 1e-12); });
  }
}

TEST(AWhatIf, CountsEachOutcomeAsEnumerationDoes) {
  for_each_stuck_game(60, [](StuckGame& game) {
    const Spot probe = game.undecided()[game.undecided().size() / 3];
    Frontier what_if;
    ASSERT_TRUE(game.solver.counter().partition_what_if(what_if, game.solver.frontier(), probe));
    for (int beside = 0; beside <= game.solver.position().room(probe); ++beside) {
      expect_outcome(game, what_if, beside);
    }
  });
}

/// Opens a safe square, and counts the new position from the components of the old.
void expect_risks_after_opening(StuckGame& game, Spot safe) {
  View after = game.board.view();
  after.show(safe, game.board.layout().number(safe));
  Position position = game.solver.position();
  position.decide_safe(safe);
  position.show(safe, after.number(safe));
  LayoutCounter& counter = game.solver.counter();
  Frontier frontier;
  counter.partition_after(frontier, game.solver.frontier(), position);
  const Oracle oracle(after);
  EXPECT_NEAR(counter.solve(frontier).value().value(), static_cast<double>(oracle.layouts().size()), 1e-9);
  position.undecided().for_each(
      [&](Spot spot) { EXPECT_NEAR(counter.risk(frontier, spot), oracle.risk(game.square(spot)), 1e-12); });
}

TEST(ALaterPosition, IsCountedAsEnumerationDoes) {
  for_each_stuck_game(60, [](StuckGame& game) {
    const std::vector<Spot> spots = game.undecided();
    const auto is_mine = [&](Spot spot) { return game.board.layout().has_mine(spot); };
    expect_risks_after_opening(game, *std::ranges::find_if_not(spots, is_mine));
  });
}

TEST(ALaterPosition, KeepsTheComponentsThatItLeavesAlone) {
  View view({3, 9}, 5);
  view.show(Square{0, 0}, 1);
  view.show(Square{0, 8}, 1);
  Solver solver;
  solver.exhaust(view);
  Position position = solver.position();
  position.decide_mine(view.grid().spot({1, 1}));
  Frontier later;
  solver.counter().partition_after(later, solver.frontier(), position);
  EXPECT_EQ(later.components, (std::vector{1, 2}));
}

void expect_joint_chance(StuckGame& game, Spot mine, Spot safe) {
  const Oracle oracle(game.board.view());
  Pattern pattern;
  pattern.add(game.solver.frontier().group_of[safe], false);
  pattern.add(game.solver.frontier().group_of[mine], true);
  const double share = oracle.share_where([&](Oracle::Mines mines) {
    return oracle.has_mine(mines, game.square(mine)) && !oracle.has_mine(mines, game.square(safe));
  });
  const Graph& graph = game.solver.counter().graph();
  JointOdds odds;
  EXPECT_NEAR(odds.chance(graph, odds.trace(graph, pattern)), share, 1e-6);
}

TEST(JointChances, AreExactAcrossAComponent) {
  for_each_stuck_game(80, [](StuckGame& game) {
    const Graph& graph = game.solver.counter().graph();
    for (const int component : game.solver.frontier().components) {
      const auto groups = graph.groups[graph.components[component].groups];
      expect_joint_chance(game, groups.front().spots().front(), groups.back().spots().back());
    }
  });
}

TEST(JointChances, FollowEachOutcomeOfAWhatIfFromOneTrace) {
  View view({3, 4}, 4);
  view.show(Square{0, 0}, 1);
  Solver solver;
  solver.exhaust(view);
  LayoutCounter& counter = solver.counter();
  Frontier what_if;
  ASSERT_TRUE(counter.partition_what_if(what_if, solver.frontier(), view.grid().spot({1, 2})));
  const Spot mine = view.grid().spot({1, 0});
  Pattern pattern;
  pattern.add(what_if.group_of[mine], true);
  JointOdds odds;
  const IndexRange trace = odds.trace(counter.graph(), pattern);
  for (const int beside : {2, 3, 4}) {
    ASSERT_FALSE(counter.count(what_if, beside).is_zero());
    counter.weigh(what_if);
    EXPECT_NEAR(odds.chance(counter.graph(), trace), counter.risk(what_if, mine), 1e-12);
  }
}

TEST(JointChances, AreExactForTwoSquaresOfTheInterior) {
  StuckGame game(Board(Layout({4, 4}, {{0, 1}, {2, 2}, {3, 0}, {3, 3}})));
  expect_joint_chance(game, game.undecided().front(), game.undecided().back());
}

}  // namespace
}  // namespace minesweeper::testing
