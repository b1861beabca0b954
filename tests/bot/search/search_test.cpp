#include "bot/search/search.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "helpers/oracle.hpp"
#include "helpers/pictures.hpp"
#include "solver/deduce/solver.hpp"

namespace minesweeper::testing {
namespace {

constexpr SearchLimits to_the_end{.least_gain = 0, .search_work = 100'000'000, .leaf = {.ranked = {9}}};

class TheSearch : public ::testing::Test {
 protected:
  std::vector<Candidate> rate(const std::vector<Square>& squares, const SearchLimits& limits) {
    solver.exhaust(view);
    std::vector<Candidate> candidates(squares.size());
    std::ranges::transform(squares, candidates.begin(),
                           [&](Square square) { return Candidate{.spot = view.grid().spot(square)}; });
    EXPECT_TRUE(std::make_unique<Search>(trained_nets(), limits)
                    ->rate(candidates, solver.counter(), solver.frontier(), solver.layouts().value()));
    return candidates;
  }

  View view = view_of({"1...", "....", "...."}, 3);
  Square far_corner{2, 3};
  Solver solver;
};

TEST_F(TheSearch, IsExactWhereEveryOutcomeIsASmallEndgame) {
  SearchLimits limits = to_the_end;
  limits.leaf_endgame_layouts = 100;
  EXPECT_NEAR(rate({far_corner}, limits).front().win_chance, Oracle(view).win_chance_from(far_corner), 1e-6);
}

TEST_F(TheSearch, ReachesTheValueOfGoodPlayWithNoEndgameToHelpIt) {
  SearchLimits limits = to_the_end;
  limits.leaf_endgame_layouts = 0;
  const double perfect = Oracle(view).win_chance_from(far_corner);
  const double searched = rate({far_corner}, limits).front().win_chance;
  EXPECT_LT(searched, perfect + 1e-6);
  EXPECT_GT(searched, perfect - 0.03);
}

TEST_F(TheSearch, KeepsAChanceToWinThatIsTheExpectationOfItsOutcomes) {
  const Candidate candidate = rate({far_corner}, to_the_end).front();
  const Oracle oracle(view);
  double expectation = 0;
  for (const Oracle::Mines mines : oracle.layouts()) {
    expectation += oracle.has_mine(mines, far_corner) ? 0 : candidate.outcomes.at(oracle.number(mines, far_corner));
  }
  EXPECT_NEAR(candidate.win_chance, expectation / static_cast<double>(oracle.layouts().size()), 1e-6);
}

TEST_F(TheSearch, PutsTheBestSquareFirst) {
  const Square middle{1, 2};
  ASSERT_GT(Oracle(view).win_chance_from(middle), Oracle(view).win_chance_from(far_corner));
  EXPECT_EQ(rate({far_corner, middle}, to_the_end).front().spot, view.grid().spot(middle));
}

TEST_F(TheSearch, OnlyLooksOneMoveAheadWithNoWorkOrNothingToGain) {
  const double one_move = rate({far_corner}, {.search_work = 0}).front().win_chance;
  EXPECT_EQ(rate({far_corner}, {.least_gain = 1, .search_work = 1'000'000}).front().win_chance, one_move);
  EXPECT_NE(rate({far_corner}, to_the_end).front().win_chance, one_move);
}

TEST_F(TheSearch, GivesAnUnlikelyOutcomeTheValueOfTheNumberBelowIt) {
  view = view_of({"1....", ".....", ".....", "....."}, 3);
  far_corner = {3, 4};
  const Candidate all = rate({far_corner}, {}).front();
  const Candidate likely = rate({far_corner}, {.least_chance = 0.5}).front();
  EXPECT_EQ(all.nodes.size(), 3);
  EXPECT_EQ(likely.nodes.size(), 2);
  EXPECT_EQ(likely.outcomes[1], all.outcomes[1]);
  EXPECT_EQ(likely.outcomes[2], all.outcomes[1]);
}

TEST_F(TheSearch, LogsEachPositionThatItValuesAndEachLeafThatItExpands) {
  solver.exhaust(view);
  SearchLog log;
  Candidate candidate{.spot = view.grid().spot(far_corner)};
  const auto search = std::make_unique<Search>(trained_nets(), to_the_end, &log);
  search->rate({&candidate, 1}, solver.counter(), solver.frontier(), solver.layouts().value());
  EXPECT_EQ(trained_nets().win_chance(log.positions.at(1)), search->tree()[1].value);
  double searched = rate({far_corner}, {}).front().win_chance;
  for (const auto& [node, value] : log.expansions) {
    searched += search->tree()[node].chance * (value - search->tree()[node].value);
  }
  EXPECT_NEAR(searched, candidate.win_chance, 1e-9);
}

TEST_F(TheSearch, PaysForAFiftyFiftyThatItMeetsOnTheWay) {
  view = view_of({"..", "11", "00", "11", "..", "..", ".."}, 3);
  SearchLimits limits = to_the_end;
  limits.leaf_endgame_layouts = 0;
  EXPECT_NEAR(rate({{6, 0}}, limits).front().win_chance, Oracle(view).win_chance_from({6, 0}), 1e-6);
}

TEST_F(TheSearch, GivesUpOnASquareThatWouldTangleTheCountPastItsBudget) {
  const Board board = lattice_game({{14, 14}, 68}, 2);
  solver.exhaust(board.view());
  Candidate middle{.spot = board.view().grid().spot({7, 7})};
  EXPECT_FALSE(std::make_unique<Search>(trained_nets(), to_the_end)
                   ->rate({&middle, 1}, solver.counter(), solver.frontier(), solver.layouts().value()));
}

/// A tree whose valuations are made up.
class Leaves : public ::testing::Test {
 protected:
  int add(int from, Spot spot, double share, float uncertainty) {
    const SearchTree::Step step{from, spot, 1};
    tree.add(step, 1, share,
             [&] { return SearchTree::Valuation{.step = step, .value = 0.5, .uncertainty = uncertainty}; });
    return tree.size() - 1;
  }

  /// One candidate for each chance to win, each with one leaf. The later the leaf, the more uncertain.
  void line_up(const std::vector<double>& chances) {
    queue.reset(chances.size());
    for (const double chance : chances) {
      const int leaf = add(SearchTree::root, tree.size(), 1, 0.01F + 0.001F * static_cast<float>(tree.size()));
      queue.add(leaf - 1, {leaf, leaf + 1}, tree);
      candidates.push_back({.win_chance = chance});
    }
  }
  int next_candidate() { return queue.take_next(candidates, {}).value_or(LeafQueue::Item{-1}).candidate; }

  SearchTree tree;
  LeafQueue queue;
  std::vector<Candidate> candidates;
};

TEST_F(Leaves, AreValuedOnceWhenTwoLinesLeadToOnePosition) {
  const int one_way = add(add(SearchTree::root, 10, 0.5, 0), 20, 0.5, 0.25);
  const int other_way = add(add(SearchTree::root, 20, 0.75, 0), 10, 0.5, 0.125);
  EXPECT_EQ(tree[other_way].uncertainty, tree[one_way].uncertainty);
  EXPECT_EQ(tree[other_way].chance, 0.375);
}

TEST_F(Leaves, AreForgottenWithTheirTree) {
  add(SearchTree::root, 10, 1, 0.25);
  tree.clear();
  const int again = add(SearchTree::root, 10, 1, 0.125);
  EXPECT_EQ(tree[again].uncertainty, 0.125);
}

TEST_F(Leaves, AreSearchedUnderTheCloseCandidatesOnlyAndTheMostUncertainFirst) {
  line_up({0.5, 0.499, 0.3});
  EXPECT_EQ(next_candidate(), 1);
  EXPECT_EQ(next_candidate(), 0);
  EXPECT_EQ(next_candidate(), -1);
}

TEST_F(Leaves, AreLeftAloneWhenTheChoiceIsClear) {
  line_up({0.5, 0.3});
  EXPECT_EQ(next_candidate(), -1);
}

}  // namespace
}  // namespace minesweeper::testing
