#include <gmock/gmock.h>

#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class TheMenu : public ::testing::Test {
 protected:
  TheMenu() { seat.press(U'm'); }

  void enter(const std::string& label, std::u32string_view digits) {
    seat.click_on(label);
    seat.type(digits);
  }

  FakeHost host;
  Seat seat{host, {}};
};

TEST_F(TheMenu, GoesRoundTheLevelsBothWays) {
  seat.type(U"jjl");
  EXPECT_THAT(seat.words(), HasSubstr("Level ◂ Wide ▸ Rows ◂ 14 ▸ Columns ◂ 18 ▸ Mines ◂ 40 ▸"));
  seat.press(U'h');
  seat.click_on("◂");
  EXPECT_THAT(seat.words(), HasSubstr("Level ◂ Expert ▸ Rows ◂ 16 ▸ Columns ◂ 30 ▸ Mines ◂ 99 ▸"));
  seat.click_on("▸");
  EXPECT_THAT(seat.words(), HasSubstr("Level ◂ Beginner ▸"));
}

TEST_F(TheMenu, TakesAnySizeAndMineCount) {
  enter("Columns", U"12");
  enter("Rows", U"199\b\b0");
  enter("Mines", U"30l");
  EXPECT_THAT(seat.words(), HasSubstr("Level ◂ Custom ▸ Rows ◂ 10 ▸ Columns ◂ 12 ▸ Mines ◂ 31 ▸"));
  seat.click_on("New game");
  EXPECT_THAT(seat.words(), HasSubstr("10×12, 31 mines"));
}

TEST_F(TheMenu, KeepsNumbersWithinTheLimits) {
  enter("Rows", U"99999999999");
  enter("Columns", U"0");
  enter("Mines", U"5000");
  EXPECT_THAT(seat.words(), HasSubstr("Rows ◂ 1000 ▸ Columns ◂ 1 ▸ Mines ◂ 1000 ▸"));
}

TEST_F(TheMenu, KeepsTheMinesWhileASizeIsHalfTyped) {
  enter("Rows", U"1");
  EXPECT_THAT(seat.words(), HasSubstr("Mines ◂ 9 ▸"));
  seat.press(U'6');
  EXPECT_THAT(seat.words(), HasSubstr("Mines ◂ 10 ▸"));
}

TEST_F(TheMenu, SaysWhenTheMinesLeaveNoRoomForAnOpening) {
  enter("Mines", U"72");
  EXPECT_THAT(seat.words(), Not(HasSubstr("no room")));
  seat.press(keys::right);
  EXPECT_THAT(seat.words(), HasSubstr("no room for an opening. The first click is still safe."));
}

TEST_F(TheMenu, StartsWithOnlyAnimationsOn) {
  EXPECT_THAT(seat.words(), HasSubstr("No-guess boards ◂ off ▸ Flagging all mines wins ◂ off ▸ Animations ◂ on ▸ "
                                      "Sound ◂ off ▸ Language ◂ automatic ▸"));
}

TEST_F(TheMenu, ChangesTheRulesOfTheNextGameAndOfTheNextRun) {
  seat.click_on("No-guess");
  seat.click_on("Flagging");
  seat.press(keys::escape);
  EXPECT_THAT(seat.words(), HasSubstr("Beginner seed"));
  seat.press(U'n');
  EXPECT_THAT(seat.words(), HasSubstr("Beginner · no guessing · flags win"));
  EXPECT_THAT(Seat(host, {}).words(), HasSubstr("Beginner · no guessing · flags win"));
}

TEST_F(TheMenu, ChangesTheLanguageAtOnceWhateverTheLocale) {
  host.locale = Language::spanish;
  seat.click_on("Idioma");
  EXPECT_THAT(seat.words(), HasSubstr("Language ◂ English ▸"));
  host.locale = Language::english;
  seat.press(keys::right);
  EXPECT_THAT(seat.words(), HasSubstr("Idioma ◂ Español ▸"));
}

TEST_F(TheMenu, StartsTheDailyBoardOnlyWhenItIsChosen) {
  seat.type(U"jh7");
  EXPECT_THAT(seat.words(), HasSubstr("Menu"));
  seat.press(keys::enter);
  EXPECT_THAT(seat.words(), HasSubstr("Daily 2025-01-31"));
  seat.type(U"mn");
  EXPECT_THAT(seat.words(), HasSubstr("Beginner seed"));
}

TEST_F(TheMenu, KeepsItsSelectionInASmallWindow) {
  seat.resize({6, 50});
  seat.press(keys::up);
  EXPECT_THAT(seat.words(), AllOf(HasSubstr("About"), Not(HasSubstr("Level"))));
}

TEST_F(TheMenu, LeadsToAboutAndBack) {
  seat.click_on("About");
  EXPECT_THAT(seat.words(), HasSubstr("Free software under the MIT licence."));
  seat.click_on("back");
  EXPECT_THAT(seat.words(), HasSubstr("Level ◂"));
}

TEST_F(TheMenu, LeadsToHowToPlayWhichHasPicturesAndScrolls) {
  seat.press(U'?');
  const std::string top = seat.words();
  EXPECT_THAT(top, AllOf(HasSubstr("f, right click flag"), HasSubstr("1 ⚑ ·"), HasSubstr("more below")));
  seat.type(U"   ");
  EXPECT_THAT(seat.words(), AllOf(HasSubstr("✓ ! ✓ ! ✓"), HasSubstr("bad luck."), Not(HasSubstr("more below"))));
  seat.type(std::u32string(3, keys::page_up));
  seat.app.handle(terminal::Click{Button::wheel_down});
  seat.app.handle(terminal::Click{Button::wheel_down});
  EXPECT_NE(seat.words(), top);
  seat.app.handle(terminal::Click{Button::wheel_up});
  seat.press(keys::up);
  EXPECT_EQ(seat.words(), top);
}

TEST(TheQuestionMark, ShowsHelpAndReturnsToTheGame) {
  FakeHost host;
  Seat seat(host, {});
  seat.press(U'?');
  EXPECT_THAT(seat.words(), HasSubstr("How to play"));
  seat.press(U'?');
  EXPECT_THAT(seat.words(), HasSubstr("00:00"));
}

}  // namespace
}  // namespace minesweeper::play
