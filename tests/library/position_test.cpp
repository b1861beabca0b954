#include <map>

#include "helpers/enumeration.hpp"
#include "helpers/large_positions.hpp"
#include "helpers/pictures.hpp"
#include "helpers/refusal.hpp"
#include "minesweeper/analysis/analyse.hpp"
#include "minesweeper/solver/sample.hpp"

namespace minesweeper::testing {
namespace {

TEST(Analyse, GivesTheSafeSquaresWithTheirProofsInSteps) {
  const PositionReport report = analyse(view_of({".F.", "121"}, 2));
  EXPECT_TRUE(report.exact);
  EXPECT_EQ(report.safe_squares, (Squares{{0, 1}}));
  EXPECT_EQ(report.wrong_flags, (Squares{{0, 1}}));
  EXPECT_EQ(report.certain_mines, (Squares{{0, 0}, {0, 2}}));
  EXPECT_EQ(report.best.value().square, (Square{0, 1}));
  EXPECT_EQ(report.win_chance, 1);
  const ExplainedProof& first = report.proofs.at(0);
  EXPECT_EQ(first.depth, Depth::clues);
  EXPECT_THAT(first.pattern, ::testing::StartsWith("1-2"));
  EXPECT_THAT(first.text, ::testing::HasSubstr(first.steps.at(0).text));
  EXPECT_EQ(first.steps.back().squares, first.squares);
}

TEST(Analyse, RanksGuessesWhereNothingIsSafe) {
  const PositionReport report = analyse(view_of({".1."}, 1), {.guesses = 2});
  ASSERT_EQ(report.guesses.size(), 2);
  EXPECT_DOUBLE_EQ(report.guesses[0].risk, 0.5);
  EXPECT_EQ(report.risks.size(), 2);
}

TEST(Analyse, AtADensityIgnoresTheTotal) {
  const PositionReport report = analyse(view_of({".1..."}, 0), {.density = 0.25});
  EXPECT_FALSE(report.exact);
  EXPECT_DOUBLE_EQ(report.risks.back().risk, 0.25);
}

TEST(Analyse, RefusesBadOptionsAndContradictions) {
  const View view = view_of({".1."}, 1);
  EXPECT_REFUSED(analyse(view, {.guesses = 0}), "guesses must be from 1 to 100");
  EXPECT_REFUSED(analyse(view, {.density = 1}), "density must be from 0.01 to 0.99");
  EXPECT_THROW(analyse(view_of({".3."}, 1)), Contradiction);
}

bool fits_its_view(const Layout& layout, const View& view) {
  const auto agrees = [&](Square square) {
    return !layout.has_mine(square) && layout.number(square) == view.number(square);
  };
  return layout.mine_count() == view.mine_count() && std::ranges::all_of(numbers_of(view), agrees);
}

TEST(SampleLayouts, DrawsOnlyLayoutsThatFit) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const View view = scattered_position(seed);
    EXPECT_TRUE(std::ranges::all_of(sample_layouts(view, 5, seed).value(),
                                    [&](const Layout& layout) { return fits_its_view(layout, view); }));
  }
}

TEST(SampleLayouts, DrawsEachOfThemAsOften) {
  std::map<Squares, int> counts;
  const std::vector<Layout> layouts = sample_layouts(view_of({".1.1....."}, 3), 5000, 1).value();
  for (const Layout& layout : layouts) {
    ++counts[layout.mines()];
  }
  EXPECT_EQ(counts.size(), 10);
  for (const auto& [mines, count] : counts) {
    EXPECT_NEAR(count, 500, 80);
  }
}

TEST(SampleLayouts, RepeatsForASeed) {
  const View view({5, 5}, 5);
  EXPECT_EQ(sample_layouts(view, 3, 1), sample_layouts(view, 3, 1));
  EXPECT_NE(sample_layouts(view, 3, 1), sample_layouts(view, 3, 2));
}

TEST(SampleLayouts, GivesNothingRatherThanABiasedSample) { EXPECT_FALSE(sample_layouts(lattice_of_threes(60), 1, 1)); }

TEST(SampleLayouts, RefusesANegativeCount) { EXPECT_REFUSED(sample_layouts(View({2, 2}, 1), -1, 1), "not -1"); }

}  // namespace

}  // namespace minesweeper::testing
