#include <gmock/gmock.h>

#include "formats/files.hpp"
#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class AGame : public ::testing::Test {
 protected:
  FakePlatform platform;
  UiDriver ui{platform, with_layout(wall())};
};

TEST_F(AGame, StartsCoveredWithATitleACounterAFaceAndAClock) {
  EXPECT_EQ(ui.settled_board(), Picture(6, "....."));
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("MINESWEEPER 6×5, 5 mines"), HasSubstr("⚑ 5 (^_^) 00:00"),
                                HasSubstr("board from a file"), HasSubstr("Open any square")));
}

TEST_F(AGame, IsWonByKeyboard) {
  ui.type(U"hh jj");
  ui.press(keys::up);
  ui.press(keys::up);
  ui.type(U"ll ");
  ui.press(keys::end);
  ui.press(keys::enter);
  EXPECT_THAT(ui.settled_board(), ElementsAre(" 2F2 ", " 2F2 ", " 222 ", " 2F2 ", " 3F3 ", " 2F2 "));
  EXPECT_THAT(ui.words(), AllOf(HasSubstr(good_job), HasSubstr("⚑ 0 \\(^o^)/"),
                                HasSubstr("n play again t retry this board v review m menu q close")));
}

TEST_F(AGame, ChordsOnAClickOnASatisfiedNumber) {
  ui.click({0, 0});
  ui.click({1, 1});
  EXPECT_EQ(ui.settled_board()[2], " 2...");
  ui.flag({0, 2});
  ui.flag({1, 2});
  ui.click({1, 1});
  EXPECT_EQ(ui.settled_board()[2], " 22..");
}

TEST_F(AGame, OnlyChordsWithTheMiddleButton) {
  ui.click({0, 0});
  ui.flag({0, 2});
  ui.flag({1, 2});
  ui.click({0, 4}, Button::middle);
  ui.click({1, 1}, Button::middle);
  EXPECT_THAT(ui.settled_board(), ElementsAre(" 2F..", " 2F..", " 22..", " 2...", " 3...", " 2..."));
}

TEST_F(AGame, HasNoMoreFlagsThanMines) {
  for (const Square square : squares_of({6, 1})) {
    ui.flag(square);
  }
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("⚑ 0"), HasSubstr("as many flags as mines")));
  ui.flag({0, 0});
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("⚑ 1"), Not(HasSubstr("as many flags as mines"))));
  EXPECT_THAT(ui.settled_board(), ElementsAre(".....", "F....", "F....", "F....", "F....", "....."));
}

TEST_F(AGame, KeepsAFlaggedSquareShutUntilAFloodLiftsTheFlag) {
  ui.flag({5, 0});
  ui.click({5, 0});
  EXPECT_EQ(ui.settled_board()[5], "F....");
  ui.click({0, 0});
  EXPECT_EQ(ui.settled_board()[5], " 2...");
  EXPECT_THAT(ui.words(), HasSubstr("⚑ 5"));
}

TEST_F(AGame, ShowsAllMinesAndWrongFlagsAtALossAndTakesNoMoreMoves) {
  ui.click({0, 0});
  ui.flag({0, 2});
  ui.flag({0, 3});
  ui.click({1, 2});
  ui.click({5, 4});
  ui.flag({4, 4});
  ui.type(U"irb");
  EXPECT_THAT(ui.settled_board(), ElementsAre(" 2FX.", " 2@..", " 2...", " 2*..", " 3*..", " 2*.."));
  EXPECT_THAT(ui.words(), AllOf(HasSubstr(boom), HasSubstr("(x_x)")));
}

TEST_F(AGame, RunsItsClockFromTheFirstClickToTheEnd) {
  ui.flag({0, 2});
  ui.wait(5000);
  ui.click({0, 0});
  ui.wait(61'250);
  EXPECT_THAT(ui.words(), HasSubstr("01:01"));
  ui.click({1, 2});
  ui.wait(5000);
  EXPECT_THAT(ui.words(), HasSubstr("01:01"));
}

TEST_F(AGame, StopsItsClockWhileTheBoardIsHidden) {
  ui.click({0, 0});
  ui.press(keys::escape);
  ui.wait(5000);
  EXPECT_EQ(ui.app.next_change(), std::nullopt);
  ui.press(keys::escape);
  EXPECT_THAT(ui.words(), HasSubstr("00:00"));
}

TEST_F(AGame, WakesOnlyWhenItsScreenWillChange) {
  EXPECT_EQ(ui.app.next_change(), Animation::frame);
  ui.wait(1000);
  EXPECT_EQ(ui.app.next_change(), std::nullopt);
  ui.click({0, 0});
  ui.wait(1250);
  EXPECT_EQ(ui.app.next_change(), Millis{750});
}

TEST_F(AGame, RestartsAtAClickOnTheFace) {
  ui.click({0, 0});
  ui.wait(3000);
  ui.click_on("(^_^)");
  ui.click_on("give up");
  EXPECT_EQ(ui.settled_board(), Picture(9, "........."));
  EXPECT_THAT(ui.words(), HasSubstr("00:00"));
}

TEST_F(AGame, SurvivesASlipOntoNWhileItsClockRunsOn) {
  ui.click({0, 0});
  ui.type(U"n jf");
  ui.wait(2250);
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("Give up this game"), HasSubstr("00:02")));
  EXPECT_EQ(ui.app.next_change(), Millis{750});
  ui.press(U'n');
  EXPECT_EQ(ui.settled_board()[0], " 2...");
  EXPECT_THAT(ui.words(), HasSubstr("f flag"));
}

TEST_F(AGame, OpensOnReleaseButFlagsAtOnce) {
  ui.hold({0, 0});
  EXPECT_EQ(ui.settled_board()[0], ".....");
  ui.release({0, 0});
  ui.hold({0, 2}, Button::right);
  EXPECT_EQ(ui.settled_board()[0], " 2F..");
}

TEST_F(AGame, CancelsAClickThatSlidesOff) {
  ui.hold({0, 2});
  ui.release({0, 3});
  ui.hold_on("quit");
  ui.release({0, 0});
  EXPECT_EQ(ui.settled_board(), Picture(6, "....."));
  EXPECT_FALSE(ui.app.is_done());
}

TEST_F(AGame, ChordsWithBothButtonsAsOneClick) {
  ui.click({0, 0});
  ui.flag({0, 2});
  ui.flag({1, 2});
  ui.hold({1, 1}, Button::right);
  ui.click({1, 1});
  ui.release({1, 1});
  EXPECT_EQ(ui.settled_board()[2], " 22..");
  ui.app.close();
  EXPECT_EQ(read_recording({"replay", platform.files.at(StoredFile::last_game)}).clicks, (Clicks{1, 2, 1}));
}

TEST_F(AGame, ActsOnPressesOnceItsTerminalProvesToSendNoReleases) {
  ui.hold({0, 0});
  ui.hold({0, 0});
  ui.hold({2, 2});
  EXPECT_EQ(ui.settled_board()[2], " 22..");
}

TEST_F(AGame, CanBeRetriedFromItsFirstOpeningOnceItIsOver) {
  ui.click({0, 0});
  ui.type(U"tv");
  ui.click({1, 2});
  ui.click_on("retry this board");
  EXPECT_THAT(ui.settled_board(), ElementsAre(" 2...", " 2...", " 2...", " 2...", " 3...", " 2..."));
  EXPECT_THAT(ui.words(), HasSubstr("00:00"));
}

TEST_F(AGame, IgnoresAClickBesideTheBoard) {
  ui.click({0, -3});
  ui.click_on("MINESWEEPER");
  EXPECT_EQ(ui.settled_board(), Picture(6, "....."));
}

TEST_F(AGame, EndsAtQ) {
  EXPECT_FALSE(ui.app.is_done());
  ui.click_on("quit");
  EXPECT_TRUE(ui.app.is_done());
}

TEST(FlaggingEveryMine, WinsOnlyUnderTheOptionalRule) {
  const auto words_after_flagging = [](const char* settings) {
    FakePlatform platform;
    platform.files[StoredFile::settings] = settings;
    UiDriver ui(platform, with_layout(one_two_one(), Square{0, 0}));
    ui.flag({5, 0});
    ui.flag({5, 1});
    EXPECT_THAT(ui.words(), Not(HasSubstr(good_job)));
    ui.flag({5, 1});
    ui.flag({5, 2});
    return ui.words();
  };
  EXPECT_THAT(words_after_flagging(R"({"version":1})"), Not(HasSubstr(good_job)));
  EXPECT_THAT(words_after_flagging(R"({"version":1,"flags_win":true})"), HasSubstr(good_job));
}

}  // namespace
}  // namespace minesweeper::play
