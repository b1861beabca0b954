#include "bot/lookahead.hpp"

#include <gtest/gtest.h>

#include <memory>

#include "solver/solver.hpp"
#include "support/oracle.hpp"
#include "support/pictures.hpp"

namespace minesweeper::testing {
namespace {

class LookingAhead : public ::testing::Test {
 protected:
  LookingAhead() { solver.exhaust(view); }

  View view = view_of({"1..", "...", "..."}, 3);
  Spot far_corner = view.grid().spot({2, 2});
  Solver solver;
};

TEST_F(LookingAhead, IsExactWhereEveryOutcomeIsASmallEndgame) {
  const Tactics tactics{.deep_chance = 0.001};
  Candidate candidate{.spot = far_corner};
  ASSERT_TRUE(std::make_unique<Lookahead>(trained_nets(), tactics)
                  ->search(candidate, solver.census(), solver.frontier(), solver.layouts().value()));
  EXPECT_NEAR(candidate.win_chance, Oracle(view).win_chance_from({2, 2}), 1e-6);
}

TEST_F(LookingAhead, ComesBackToAnOutcomeAfterCountingAnotherPosition) {
  WhatIf what_if;
  ASSERT_TRUE(what_if.open(far_corner, solver.census(), solver.frontier()));
  what_if.count(1);
  solver.census().solve(solver.frontier());
  view.show(far_corner, 1);
  EXPECT_NEAR(what_if.survey_again().risk(view.grid().spot({1, 1})), Oracle(view).risk({1, 1}), 1e-6);
}

}  // namespace
}  // namespace minesweeper::testing
