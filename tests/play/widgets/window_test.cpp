#include <gmock/gmock.h>

#include "play/boards.hpp"
#include "support/chance/random.hpp"

namespace minesweeper::play {
namespace {

class TheWindow : public ::testing::Test {
 protected:
  FakePlatform platform;
};

TEST_F(TheWindow, FitsExpertIn80By24) {
  UiDriver ui(platform, {.level = expert});
  ui.tile_width = 2;
  EXPECT_EQ(ui.settled_board(), Picture(16, std::string(30, '.')));
  ui.flag({15, 29});
  EXPECT_EQ(ui.board().back().back(), 'F');
}

TEST_F(TheWindow, CentresTheBoardWithTheLargestTilesThatFit) {
  const Viewport small({9, 9}, {24, 80});
  EXPECT_EQ(small.area().corner, (Point{6, 26}));
  EXPECT_EQ(small.area().extent, (Extent{9, 27}));
  const Viewport large({9, 9}, {45, 101});
  EXPECT_EQ(large.area().corner, (Point{8, 19}));
  EXPECT_EQ(large.area().extent, (Extent{27, 63}));
  EXPECT_EQ(large.square_at({13, 33}), (Square{1, 2}));
}

TEST_F(TheWindow, ScrollsALargerBoardAfterTheCursor) {
  Viewport viewport({100, 100}, {24, 80});
  viewport.go_to({13, 0});
  EXPECT_EQ(viewport.corner(), (Square{0, 0}));
  viewport.go_to({14, 500});
  EXPECT_EQ(viewport.cursor(), (Square{14, 99}));
  EXPECT_EQ(viewport.corner(), (Square{1, 61}));
  EXPECT_EQ(viewport.square_at(viewport.area().corner), (Square{1, 61}));
}

TEST_F(TheWindow, ScrollsByItsArrowsTheWheelAndThePageKeys) {
  UiDriver ui(platform, {.level = Level{{100, 100}, 1000}});
  EXPECT_THAT(ui.screen(), Not(::testing::AnyOf(HasSubstr("▴"), HasSubstr("◂"))));
  ui.click_on("▾");
  ui.click_on("▸");
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("▴"), HasSubstr("◂"), HasSubstr("(11,23)")));
  ui.app.handle(terminal::Click{Button::wheel_down});
  ui.press(keys::page_up);
  ui.press(U'H');
  EXPECT_THAT(ui.words(), HasSubstr("(6,3)"));
  ui.press(keys::home);
  EXPECT_THAT(ui.words(), HasSubstr("(6,0)"));
}

TEST_F(TheWindow, SurvivesShrinkingToOneCellOnEveryPage) {
  UiDriver ui(platform, with_layout(wall(), Square{0, 0}));
  ui.click({0, 2});
  for (const char32_t* const keys : {U"", U"v", U"vm", U"?"}) {
    ui.type(keys);
    const std::string before = ui.screen();
    ui.resize({1, 1});
    EXPECT_EQ(ui.app.draw().extent(), (Extent{1, 1}));
    ui.resize({24, 80});
    EXPECT_EQ(ui.screen(), before);
  }
}

TEST_F(TheWindow, StillShowsASquareAndTheCounterWhenTiny) {
  UiDriver ui(platform, {.level = expert});
  ui.wait(1000);
  ui.resize({5, 20});
  EXPECT_THAT(ui.screen(), AllOf(HasSubstr("⚑ 99"), HasSubstr("[·]")));
}

TEST_F(TheWindow, KeepsEveryKeyOnShowWhenNarrow) {
  UiDriver ui(platform, {});
  ui.resize({14, 46});
  EXPECT_THAT(ui.words(), HasSubstr("f flag i hint r risk b m ? q"));
  ui.type(U" n");
  ui.resize({14, 30});
  ui.click_on("Esc");
  EXPECT_THAT(ui.words(), Not(HasSubstr("Give up")));
}

TEST(ACanvas, WrapsAtSpacesAndLineFeedsAndInsideOnlyALongWord) {
  const Canvas canvas({24, 80}, Language::spanish);
  EXPECT_THAT(canvas.lines_of({"", "a bñ d\ne fghijk l"}, 4), ElementsAre("a bñ", "d", "e", "fghi", "jk l"));
}

terminal::Event random_event(chance::Random& random) {
  static constexpr std::u32string_view some_keys = U"    ffhjklhjklHJKLiiiuorbnmtvgs?\n\x1b";
  const std::array<terminal::Event, 5> events{
      some_keys.at(random.below(some_keys.size())), some_keys.at(random.below(some_keys.size())),
      terminal::Click{static_cast<Button>(random.below(5)), {random.below(20), random.below(50)}},
      terminal::Resize{{random.below(20), random.below(50)}}, terminal::Tick{Millis{random.below(300)}}};
  return events.at(random.below(events.size()));
}

TEST_F(TheWindow, HasAsciiForAllThatRandomInputBringsToIt) {
  platform.locale = Language::spanish;
  UiDriver ui(platform, {.level = small_level});
  chance::Random random(1);
  for (int event = 0; event < 400; ++event) {
    ui.app.handle(random_event(random));
    std::u32string lost = io::code_points(ui.screen());
    std::erase_if(lost, [](char32_t glyph) { return terminal::ascii_for(glyph) != U'?'; });
    ASSERT_EQ(lost.find_first_not_of(U"?\n"), std::u32string::npos) << ui.screen();
  }
}

}  // namespace
}  // namespace minesweeper::play
