#include "bot/features/features.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "helpers/pictures.hpp"
#include "solver/deduce/solver.hpp"

namespace minesweeper::testing {
namespace {

class Features : public ::testing::Test {
 protected:
  PositionFeatures of(const Picture& picture, int mines) {
    solver.exhaust(view_of(picture, mines));
    context.read(solver.counter(), solver.frontier(), solver.layouts().value());
    inputs = FeatureReader().read(context);
    return inputs.position;
  }
  CorrelationFeatures correlations_at(Square square) {
    CorrelationReader reader;
    reader.find(context);
    return reader.read(context.grid().spot(square), context);
  }
  InfoEstimate info_at(Square square) { return estimate_info(context.grid().spot(square), context); }

  Solver solver;
  FeatureContext context;
  ValueFeatures inputs;
};

TEST_F(Features, MeasureWhatIsLeft) {
  const PositionFeatures features = of({"1....", ".....", ".....", "....."}, 5);
  EXPECT_EQ(features.remaining.squares, 19);
  EXPECT_NEAR(features.remaining.mines, 5, 1e-5);
  EXPECT_EQ(features.remaining.interior_risk, 0.25);
  EXPECT_NEAR(features.remaining.bits, std::log2(3 * 1820), 1e-3);
  EXPECT_NEAR(features.frontier.lowest_risk, 1.0 / 3, 1e-6);
  EXPECT_EQ(features.shape.interior_corners, 3);
  EXPECT_EQ(features.shape.interior_edge, 11);
  EXPECT_EQ(features.safe.stuck, 1);
}

TEST_F(Features, ChargeABitForEachClosedFiftyFifty) {
  const PositionFeatures features = of({"..", "11", "00", "11", ".."}, 2);
  EXPECT_NEAR(features.traps.cost, 2, 1e-5);
  EXPECT_NEAR(features.traps.closed_cost, 2, 1e-5);
  EXPECT_EQ(context.adjusted_risk(context.grid().spot({0, 0})), 0);
}

TEST_F(Features, TellTheLargestRegionFromASmallStuckOne) {
  const PositionFeatures features = of({"...1.1001......"}, 5);
  EXPECT_EQ(features.regions.frontier_regions + features.regions.interior_regions, 1);
  EXPECT_NEAR(features.regions.main_log_squares, std::log2(6), 1e-3);
}

TEST_F(Features, KnowASquareThatCanShowOnlyOneNumber) {
  of({"1.", ".."}, 1);
  EXPECT_TRUE(info_at({1, 1}).dead);
  of({"1....", ".....", ".....", "....."}, 5);
  EXPECT_FALSE(info_at({3, 4}).dead);
  EXPECT_FLOAT_EQ(info_at({3, 4}).zero, 27.0F / 64);
  EXPECT_EQ(info_at({1, 1}).zero, 0);
}

TEST_F(Features, ListTheLikeliestGuessesSafestFirst) {
  of({"1....", ".....", ".....", "....."}, 5);
  EXPECT_TRUE(inputs.safe_squares.empty());
  EXPECT_EQ(inputs.guesses.front().risks.risk, 0.25);
  EXPECT_EQ(inputs.guesses.front().place.walls, 2);
  EXPECT_NEAR(inputs.guesses.at(2).risks.risk, 1.0 / 3, 1e-6);
}

TEST_F(Features, KnowWhichSquaresAreCorrelated) {
  of({".1.1........"}, 4);
  EXPECT_NEAR(correlations_at({0, 0}).log_same, std::log2(1 + 1), 1e-3);
  EXPECT_NEAR(correlations_at({0, 0}).log_opposite, std::log2(1 + 1), 1e-3);
  EXPECT_NEAR(correlations_at({0, 5}).log_most_correlated, std::log2(1 + 2), 1e-3);
  EXPECT_EQ(correlations_at({0, 10}).log_neighbours_correlated, 0);
}

TEST_F(Features, SayHowANumberCouldProveOtherSquaresSafe) {
  of({"1....", ".....", ".....", "....."}, 5);
  GainFeatures gain{};
  estimate_info(context.grid().spot({0, 1}), context, &gain);
  EXPECT_EQ(gain.clues, 1);
  EXPECT_FLOAT_EQ(gain.by_low_number, 0.75F * 0.75F);
  EXPECT_FLOAT_EQ(gain.squares_freed, 2 * 0.75F * 0.75F);
  EXPECT_FLOAT_EQ(gain.mines_found, 0.25F * 0.25F);
}

TEST_F(Features, AddUpTheNestedCluesThatShareNoSquare) {
  of({"1...1", "1...1"}, 3);
  EXPECT_EQ(info_at({0, 2}).neighbours, 5);
  EXPECT_EQ(info_at({0, 2}).news.squares, 1);
}

TEST_F(Features, SayWhichNeighboursANumberIsNewsAbout) {
  of({"1....", ".....", ".....", "....."}, 5);
  const NewsFeatures news = info_at({0, 1}).news;
  EXPECT_EQ(news.squares, 2);
  EXPECT_FLOAT_EQ(news.mean, 2 * 0.25F);
  EXPECT_FLOAT_EQ(news.all_mines, 0.25F * 0.25F);
  EXPECT_FLOAT_EQ(news.interior_reached, 5 * 0.75F * 0.75F);
  EXPECT_EQ(news.clue_mates, 2);
  EXPECT_EQ(news.densest_clue, 0.5F);
}

TEST_F(Features, DescribeTheOutlineAroundASquare) {
  of({"1....", ".....", ".....", "....."}, 5);
  CorrelationReader correlations;
  correlations.find(context);
  const OutlineFeatures corner = rank_features(context.grid().spot({3, 4}), context, {}, correlations).outline;
  EXPECT_EQ(corner.straight, 2);
  EXPECT_EQ(corner.pairs, 2);
  EXPECT_EQ(corner.at_edge, 2);
  EXPECT_EQ(corner.beyond, 5);
  EXPECT_EQ(corner.fewest_beyond, 2);
  EXPECT_EQ(corner.mines_near, 0);
}

TEST_F(Features, DoNotDependOnThePositionsReadBefore) {
  const Picture picture{"1....", ".....", ".....", "....."};
  const ShapeFeatures fresh = of(picture, 5).shape;
  of({"1...", "....", "....", "....", "...."}, 5);
  of({"1....", ".....", ".....", "....1"}, 5);
  const ShapeFeatures again = of(picture, 5).shape;
  EXPECT_NEAR(fresh.log_interior_border, std::log2(1 + 5), 1e-3);
  EXPECT_EQ(again.log_interior_border, fresh.log_interior_border);
}

TEST(TheLogScale, GivesACountTheSameBitsWhetherItIsLookedUpOrNot) {
  for (const int count : {0, 1, 511, 512, 100'000}) {
    EXPECT_EQ(log_scale(count), log_scale(static_cast<float>(count)));
  }
}

std::size_t parts_of(const Picture& picture) {
  const Layout layout = layout_of(picture);
  SpotSet set;
  set.reset(layout.grid());
  for (const Square square : layout.mines()) {
    set.add(layout.grid().spot(square));
  }
  Runs runs;
  std::set<int> parts;
  for (const Runs::Run& run : runs.of(set)) {
    parts.insert(run.part);
  }
  return parts.size();
}

TEST(ConnectedParts, JoinAtCornersButNotAroundTheEdges) {
  EXPECT_EQ(parts_of({"*.*.*", ".*.*.", "..*.."}), 1);
  EXPECT_EQ(parts_of({"*...*", "*...*", ".....", "..*.."}), 3);
  EXPECT_EQ(parts_of({"*.*.*.*", "*.*.*.*", "***.***"}), 2);
  EXPECT_EQ(parts_of({std::string(200, '*')}), 1);
}

}  // namespace
}  // namespace minesweeper::testing
