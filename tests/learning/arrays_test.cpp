#include <array>
#include <cmath>

#include "helpers/large_positions.hpp"
#include "helpers/refusal.hpp"
#include "helpers/workspace.hpp"
#include "learning/games.hpp"
#include "learning/reports.hpp"
#include "learning/views.hpp"
#include "minesweeper/domain/bbbv.hpp"
#include "support/chance/random.hpp"

namespace minesweeper::learning {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Three views of 1x5: one with safe squares, one that is cleared, and one that is untouched.
class ThreeViews : public ::testing::Test {
 protected:
  std::array<Cell, 15> cells{-1, 1, -1, -1, -1, -1, 1, 0, 0, 0, -1, -1, -1, -1, -1};
  BoardArray views{"views", {1, 3, 1, 5}, cells};
  std::array<int, 3> mines{1, 1, 2};
  std::array<double, 15> risks{};
  std::array<bool, 3> exact{};
};

TEST_F(ThreeViews, GetTheirRisks) {
  find_risks(views, mines, {}, risks, exact);
  EXPECT_THAT(std::vector(risks.begin(), risks.begin() + 4), ElementsAre(0.5, ::testing::IsNan(), 0.5, 0));
  EXPECT_DOUBLE_EQ(risks.back(), 0.4);
  EXPECT_THAT(exact, ::testing::Each(true));
}

TEST_F(ThreeViews, GetTheirMoves) {
  std::array<std::int64_t, 6> squares{};
  find_moves(views, mines, Strength::fast, {0, 2}, {}, squares, risks, exact);
  EXPECT_THAT(squares, ElementsAre(0, 3, -1, -1, 0, 2));
}

TEST_F(ThreeViews, GetTheirSamples) {
  std::array<bool, 30> layouts{};
  draw_samples(views, mines, 2, 1, {}, layouts);
  EXPECT_EQ(std::ranges::count(layouts, true), 8);
  EXPECT_TRUE(layouts[10] && layouts[15]);
}

TEST_F(ThreeViews, AFaultNamesItsViewAndCause) {
  mines[2] = 6;
  EXPECT_REFUSED(find_risks(views, mines, {}, risks, exact), "views[0, 2]: a 1x5 board holds 0 to 5 mines");
  cells[6] = 9;
  EXPECT_REFUSED(find_risks(views, mines, {}, risks, exact), "views[0, 1]: (0,1) holds 9");
  cells[1] = 3;
  EXPECT_REFUSED(find_risks(views, mines, {}, risks, exact), "the 3 at (0,1)");
}

TEST_F(ThreeViews, AnArrayMustBeLongEnoughAndHaveTwoAxes) {
  EXPECT_REFUSED(find_risks(views, {}, {}, risks, exact), "too short");
  EXPECT_REFUSED(BoardArray("views", {15}, cells), "rows and columns");
}

TEST_F(ThreeViews, TheFirstIsAnalysedWithItsTotalOrWithout) {
  EXPECT_THAT(analysis_line(views, 1, {}, {}, Language::english), HasSubstr(R"("safe":[[0,3],[0,4]])"));
  EXPECT_THAT(analysis_line(views, 1, {{Side::top}}, {}, Language::english), HasSubstr(R"("unused_total":1)"));
  EXPECT_REFUSED(analysis_line(views, 0, {}, {}, Language::english), "at least 1");
}

TEST(DrawSamples, HasNoAnswerForAViewThatCannotBeCounted) {
  const View view = testing::lattice_of_threes(60);
  std::vector<Cell> cells(3600);
  write_view(view, cells);
  const BoardArray views("views", {60, 60}, cells);
  EXPECT_THROW(draw_samples(views, std::array{view.mine_count()}, 0, 1, {}, {}), NoAnswer);
}

TEST(ReviewLines, NumbersTheGamesOfAFile) {
  const testing::Workspace workspace;
  const std::string path = workspace.file("game.txt", "1 3\n*.*\nopen 0 1\n");
  EXPECT_THAT(review_lines(path, Language::english, {}).first, ElementsAre(HasSubstr(R"("result":"won")")));
}

class SmallGames : public ::testing::Test {
 protected:
  static constexpr minesweeper::Setup small{{{3, 3}, 2}, FirstClick::safe, {0, 0}};
  std::array<std::uint64_t, 8> seeds{1, 2, 3, 4, 5, 6, 7, 8};
  std::array<bool, 72> layouts{};
  std::array<bool, 8> won{};
  std::array<bool, 8> illegal{};
  std::array<Cell, 9> view{};
};

TEST_F(SmallGames, TheBotPlaysTheSameGamesFromSeedsOrFromLayouts) {
  bench_bot(small, 5, Strength::fast, {}, seeds, won);
  EXPECT_EQ(seeds[3], chance::derive_seed(5, 3));
  deal_layouts(small, seeds, {}, layouts);
  const std::vector<Cell> cells(layouts.begin(), layouts.end());
  std::array<bool, 8> won_again{};
  play_layouts({"layouts", {8, 3, 3}, cells}, small.start, Strength::fast, {}, won_again);
  EXPECT_EQ(won_again, won);
}

TEST_F(SmallGames, APolicyThatKnowsTheLayoutWins) {
  std::vector<Square> safe = squares_of({3, 3});
  const Layout layout = deal(small, chance::derive_seed(1, 0));
  std::erase_if(safe, [&](Square square) { return layout.has_mine(square); });
  bench_policy(
      small, 1, [&] { return safe; }, view, std::span(won).first(1), illegal);
  EXPECT_TRUE(won[0]);
  EXPECT_EQ(view[0], layout.number(small.start));
}

TEST_F(SmallGames, AReplyThatOpensNothingOrLeavesTheBoardIsIllegal) {
  for (const Square square : {Square{0, 0}, Square{3, 0}}) {
    bench_policy(
        small, 1, [&] { return std::vector{square}; }, view, std::span(won).first(1), illegal);
    EXPECT_TRUE(illegal[0]);
    EXPECT_FALSE(won[0]);
  }
}

TEST_F(SmallGames, AreGeneratedToOrderOrNotAtAll) {
  std::array<int, 8> bbbvs{};
  std::array<int, 8> grades{};
  generate_layouts({small, false, Depth::clue}, seeds, {2}, layouts, bbbvs, grades);
  EXPECT_THAT(grades, ::testing::Each(0));
  EXPECT_EQ(bbbvs[0], bbbv(generate({small, false, Depth::clue}, 1).value().layout));
  const BoardRequest hurried{{expert, FirstClick::safe, {}}, true, {}, {}, 1};
  EXPECT_THROW(generate_layouts(hurried, seeds, {}, layouts, bbbvs, grades), NoAnswer);
}

}  // namespace

}  // namespace minesweeper::learning
