#include <gmock/gmock.h>

#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class AGame : public ::testing::Test {
 protected:
  FakeHost host;
  Seat seat{host, wish_for(wall())};
};

TEST_F(AGame, StartsCoveredWithATitleACounterAFaceAndAClock) {
  EXPECT_EQ(seat.settled_board(), Picture(6, "....."));
  EXPECT_THAT(seat.words(), AllOf(HasSubstr("MINESWEEPER 6×5, 5 mines"), HasSubstr("⚑ 5 (^_^) 00:00"),
                                  HasSubstr("board from a file"), HasSubstr("Open any square")));
}

TEST_F(AGame, IsWonByKeyboard) {
  seat.type(U"hh jj");
  seat.press(keys::up);
  seat.press(keys::up);
  seat.type(U"ll ");
  seat.press(keys::end);
  seat.press(keys::enter);
  EXPECT_THAT(seat.settled_board(), ElementsAre(" 2F2 ", " 2F2 ", " 222 ", " 2F2 ", " 3F3 ", " 2F2 "));
  EXPECT_THAT(seat.words(), AllOf(HasSubstr(good_job), HasSubstr("⚑ 0 \\(^o^)/"),
                                  HasSubstr("n play again t retry this board v review m menu q close")));
}

TEST_F(AGame, ChordsOnAClickOnASatisfiedNumber) {
  seat.click({0, 0});
  seat.click({1, 1});
  EXPECT_EQ(seat.settled_board()[2], " 2...");
  seat.flag({0, 2});
  seat.flag({1, 2});
  seat.click({1, 1});
  EXPECT_EQ(seat.settled_board()[2], " 22..");
}

TEST_F(AGame, OnlyChordsWithTheMiddleButton) {
  seat.click({0, 0});
  seat.flag({0, 2});
  seat.flag({1, 2});
  seat.click({0, 4}, Button::middle);
  seat.click({1, 1}, Button::middle);
  EXPECT_THAT(seat.settled_board(), ElementsAre(" 2F..", " 2F..", " 22..", " 2...", " 3...", " 2..."));
}

TEST_F(AGame, HasNoMoreFlagsThanMines) {
  for (const Square square : squares_of({6, 1})) {
    seat.flag(square);
  }
  EXPECT_THAT(seat.words(), AllOf(HasSubstr("⚑ 0"), HasSubstr("as many flags as mines")));
  seat.flag({0, 0});
  EXPECT_THAT(seat.words(), AllOf(HasSubstr("⚑ 1"), Not(HasSubstr("as many flags as mines"))));
  EXPECT_THAT(seat.settled_board(), ElementsAre(".....", "F....", "F....", "F....", "F....", "....."));
}

TEST_F(AGame, KeepsAFlaggedSquareShutUntilAFloodLiftsTheFlag) {
  seat.flag({5, 0});
  seat.click({5, 0});
  EXPECT_EQ(seat.settled_board()[5], "F....");
  seat.click({0, 0});
  EXPECT_EQ(seat.settled_board()[5], " 2...");
  EXPECT_THAT(seat.words(), HasSubstr("⚑ 5"));
}

TEST_F(AGame, ShowsAllMinesAndWrongFlagsAtALossAndTakesNoMoreMoves) {
  seat.click({0, 0});
  seat.flag({0, 2});
  seat.flag({0, 3});
  seat.click({1, 2});
  seat.click({5, 4});
  seat.flag({4, 4});
  seat.type(U"irb");
  EXPECT_THAT(seat.settled_board(), ElementsAre(" 2FX.", " 2@..", " 2...", " 2*..", " 3*..", " 2*.."));
  EXPECT_THAT(seat.words(), AllOf(HasSubstr(boom), HasSubstr("(x_x)")));
}

TEST_F(AGame, RunsItsClockFromTheFirstClickToTheEnd) {
  seat.flag({0, 2});
  seat.wait(5000);
  seat.click({0, 0});
  seat.wait(61'250);
  EXPECT_THAT(seat.words(), HasSubstr("01:01"));
  seat.click({1, 2});
  seat.wait(5000);
  EXPECT_THAT(seat.words(), HasSubstr("01:01"));
}

TEST_F(AGame, StopsItsClockWhileTheBoardIsHidden) {
  seat.click({0, 0});
  seat.press(U'm');
  seat.wait(5000);
  EXPECT_EQ(seat.app.next_change(), std::nullopt);
  seat.press(keys::escape);
  EXPECT_THAT(seat.words(), HasSubstr("00:00"));
}

TEST_F(AGame, WakesOnlyWhenItsScreenWillChange) {
  EXPECT_EQ(seat.app.next_change(), Animation::frame);
  seat.wait(1000);
  EXPECT_EQ(seat.app.next_change(), std::nullopt);
  seat.click({0, 0});
  seat.wait(1250);
  EXPECT_EQ(seat.app.next_change(), Millis{750});
}

TEST_F(AGame, RestartsAtAClickOnTheFace) {
  seat.click({0, 0});
  seat.wait(3000);
  seat.click_on("(^_^)");
  EXPECT_EQ(seat.settled_board(), Picture(9, "........."));
  EXPECT_THAT(seat.words(), HasSubstr("00:00"));
}

TEST_F(AGame, CanBeRetriedFromItsFirstOpeningOnceItIsOver) {
  seat.click({0, 0});
  seat.type(U"tv");
  seat.click({1, 2});
  seat.click_on("retry this board");
  EXPECT_THAT(seat.settled_board(), ElementsAre(" 2...", " 2...", " 2...", " 2...", " 3...", " 2..."));
  EXPECT_THAT(seat.words(), HasSubstr("00:00"));
}

TEST_F(AGame, IgnoresAClickBesideTheBoard) {
  seat.click({0, -3});
  seat.click_on("MINESWEEPER");
  EXPECT_EQ(seat.settled_board(), Picture(6, "....."));
}

TEST_F(AGame, EndsAtQ) {
  EXPECT_FALSE(seat.app.is_done());
  seat.click_on("quit");
  EXPECT_TRUE(seat.app.is_done());
}

TEST(FlaggingEveryMine, WinsOnlyUnderTheOptionalRule) {
  const auto words_after_flagging = [](const char* settings) {
    FakeHost host;
    host.files[Drawer::settings] = settings;
    Seat seat(host, wish_for(one_two_one(), Square{0, 0}));
    seat.flag({5, 0});
    seat.flag({5, 1});
    EXPECT_THAT(seat.words(), Not(HasSubstr(good_job)));
    seat.flag({5, 1});
    seat.flag({5, 2});
    return seat.words();
  };
  EXPECT_THAT(words_after_flagging(R"({"version":1})"), Not(HasSubstr(good_job)));
  EXPECT_THAT(words_after_flagging(R"({"version":1,"flags_win":true})"), HasSubstr(good_job));
}

}  // namespace
}  // namespace minesweeper::play
