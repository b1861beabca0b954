#include "bot/features.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "bot/nets.hpp"
#include "chance/random.hpp"
#include "solver/solver.hpp"
#include "support/pictures.hpp"

namespace minesweeper::testing {
namespace {

class Features : public ::testing::Test {
 protected:
  PositionFeatures of(const Picture& picture, int mines) {
    solver.exhaust(view_of(picture, mines));
    survey.begin(solver.census(), solver.frontier());
    survey.take(solver.layouts().value());
    return FeatureReader().read(survey);
  }
  Prospect prospect_at(Square square) { return prospect_of(survey.grid().spot(square), survey); }

  Solver solver;
  Survey survey;
};

TEST_F(Features, MeasureWhatIsLeft) {
  const PositionFeatures features = of({"1....", ".....", ".....", "....."}, 5);
  EXPECT_EQ(features.remaining.squares, 19);
  EXPECT_NEAR(features.remaining.mines, 5, 1e-5);
  EXPECT_EQ(features.remaining.inner_risk, 0.25);
  EXPECT_NEAR(features.remaining.bits, std::log2(3 * 1820), 1e-3);
  EXPECT_NEAR(features.frontier.lowest_risk, 1.0 / 3, 1e-6);
  EXPECT_EQ(features.shape.inner_corners, 3);
  EXPECT_EQ(features.shape.inner_rim, 11);
  EXPECT_EQ(features.safe.stuck, 1);
}

TEST_F(Features, ChargeABitForEachClosedFiftyFifty) {
  const PositionFeatures features = of({"..", "11", "00", "11", ".."}, 2);
  EXPECT_NEAR(features.traps.cost, 2, 1e-5);
  EXPECT_NEAR(features.traps.closed_cost, 2, 1e-5);
  EXPECT_EQ(survey.danger(survey.grid().spot({0, 0})), 0);
}

TEST_F(Features, TellTheLargestRegionFromAPocket) {
  const PositionFeatures features = of({"...1.1001......"}, 5);
  EXPECT_EQ(features.regions.pockets + features.regions.fields, 1);
  EXPECT_NEAR(features.regions.main_log_squares, std::log2(6), 1e-3);
}

TEST_F(Features, KnowASquareThatCanShowOnlyOneNumber) {
  of({"1.", ".."}, 1);
  EXPECT_TRUE(prospect_at({1, 1}).dead);
  of({"1....", ".....", ".....", "....."}, 5);
  EXPECT_FALSE(prospect_at({3, 4}).dead);
  EXPECT_FLOAT_EQ(prospect_at({3, 4}).zero, 27.0F / 64);
  EXPECT_EQ(prospect_at({1, 1}).zero, 0);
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

template <class Pupil>
void expect_the_same_bits_at_both_widths(const Pupil& net) {
  chance::Random random(1);
  typename Pupil::Input input{};
  typename Pupil::Activity activity{};
  for (int trial = 0; trial < 50; ++trial) {
    std::ranges::generate(input, [&] { return static_cast<float>(random.unit()); });
    EXPECT_EQ(net.run_plain(input, activity), net(input));
  }
}

TEST(TheNets, GiveTheSameBitsWithAndWithoutWideVectors) {
  expect_the_same_bits_at_both_widths(trained_nets().value);
  expect_the_same_bits_at_both_widths(trained_nets().rank);
}

}  // namespace
}  // namespace minesweeper::testing
