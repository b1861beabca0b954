#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <tuple>

#include "formats/files.hpp"
#include "helpers/command_line.hpp"
#include "helpers/tmux.hpp"
#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

using testing::is_refused_with;
using testing::run_line;

TEST(ThePlayCommand, NeedsATerminal) {
  EXPECT_THAT(run_line("play"), is_refused_with("play needs a terminal"));
  EXPECT_THAT(run_line("play --no-guess"), is_refused_with("play needs a terminal"));
}

TEST(ThePlayCommand, RefusesOptionsThatCannotBeMet) {
  EXPECT_THAT(run_line("play --daily --seed 1"), is_refused_with("the same for everyone"));
  EXPECT_THAT(run_line("play --board x --no-guess"), is_refused_with("played as it is"));
  EXPECT_THAT(run_line("play --no-guess --first-click safe"), is_refused_with("start with an opening"));
  EXPECT_THAT(run_line("play --mines 80 --first-click opening"), is_refused_with("leaves room for 72 mines"));
  EXPECT_THAT(run_line("play --mines 80 --no-guess"), is_refused_with("leaves room for 72 mines"));
  EXPECT_THAT(run_line("play --start 9,0"), is_refused_with("off the board"));
  EXPECT_THAT(run_line("play --language fr"), is_refused_with("--language"));
}

class TheRealGame : public ::testing::Test {
 protected:
  static constexpr const char* last_game = ".local/state/minesweeper/last-game.rawvf";

  void begin_a_coin_toss(const std::string& variables = "") {
    std::ignore = tmux.home.file("toss.txt", "6 2\n..\n..\n..\n..\n..\n*.\n");
    tmux.start("play --board toss.txt", variables);
    ASSERT_TRUE(tmux.shows("00:00"));
    tmux.send("Space");
    ASSERT_TRUE(tmux.shows(" 1  1 "));
  }

  // A game that is hung up on may end before it has written its coverage counts.
  void quit() {
    tmux.send("q");
    EXPECT_TRUE(tmux.shows("left with 0"));
    tmux.expect_a_restored_terminal();
  }

  void expect_an_offer_to_resume() {
    ASSERT_TRUE(testing::comes_true([this] { return !testing::text_of_file(tmux.home.path(last_game)).empty(); }));
    tmux.start("");
    EXPECT_TRUE(tmux.shows("Resume it?"));
  }

  Tmux tmux;
};

TEST_F(TheRealGame, IsWonByKeyboardAndLeavesAReplayForReview) {
  begin_a_coin_toss();
  tmux.send("j Down j f Right Space");
  EXPECT_TRUE(tmux.shows(good_job));
  quit();
  EXPECT_THAT(testing::output_of("review --json " + tmux.home.path(last_game)), HasSubstr(R"("result":"won")"));
}

TEST_F(TheRealGame, IsLostByMouse) {
  begin_a_coin_toss();
  tmux.click(2, 14, 42);
  EXPECT_TRUE(tmux.shows("[⚑]"));
  tmux.click(0, 14, 39);
  EXPECT_TRUE(tmux.shows(boom));
  quit();
}

TEST_F(TheRealGame, SurvivesAWindowOfOneCell) {
  tmux.start("play --level expert --no-guess --ascii");
  ASSERT_TRUE(tmux.shows("F 99"));
  tmux.resize(1, 1);
  tmux.send("f");
  tmux.resize(24, 80);
  EXPECT_TRUE(tmux.shows("F 98"));
  quit();
}

TEST_F(TheRealGame, SpeaksTheLanguageThatItIsGiven) {
  tmux.start("play --language es");
  EXPECT_TRUE(tmux.shows("BUSCAMINAS"));
  quit();
}

TEST_F(TheRealGame, SavesAtQ) {
  begin_a_coin_toss();
  tmux.send("q");
  expect_an_offer_to_resume();
}

TEST_F(TheRealGame, SavesAtCtrlC) {
  begin_a_coin_toss();
  tmux.send("C-c");
  EXPECT_TRUE(tmux.shows("left with 130"));
  expect_an_offer_to_resume();
}

class TheRealGameAtASignal : public TheRealGame, public ::testing::WithParamInterface<int> {};

TEST_P(TheRealGameAtASignal, SavesAndRestoresTheTerminal) {
  begin_a_coin_toss();
  tmux.send_signal(GetParam());
  ASSERT_TRUE(tmux.shows("left with 130"));
  tmux.expect_a_restored_terminal();
  expect_an_offer_to_resume();
}

INSTANTIATE_TEST_SUITE_P(Each, TheRealGameAtASignal, ::testing::Values(SIGINT, SIGTERM, SIGHUP, SIGQUIT));

TEST_F(TheRealGame, SavesWhenItsTerminalCloses) {
  begin_a_coin_toss();
  tmux.close_window();
  expect_an_offer_to_resume();
}

TEST_F(TheRealGame, LosesNoMoveWhenItIsKilled) {
  begin_a_coin_toss();
  tmux.send("j j j f");
  ASSERT_TRUE(tmux.shows("[⚑]"));
  tmux.send_signal(SIGKILL);
  tmux.start("");
  EXPECT_TRUE(tmux.shows("Resume it?"));
  EXPECT_TRUE(tmux.shows("⚑ 0"));
  quit();
}

class TheRealGameAfterCtrlZ : public TheRealGame {
 protected:
  void SetUp() override {
    tmux.start_as_a_job("play --level expert --seed 1");
    ASSERT_TRUE(tmux.shows("00:00"));
    tmux.send("Space");
    ASSERT_TRUE(tmux.shows("00:01"));
    tmux.send("C-z");
    ASSERT_TRUE(tmux.shows("Stopped"));
  }
};

TEST_F(TheRealGameAfterCtrlZ, HasAStoppedClock) {
  const auto stopped = std::chrono::steady_clock::now();
  tmux.send("'sleep 2; fg; echo left with $?' Enter");
  ASSERT_TRUE(tmux.shows("MINESWEEPER"));
  tmux.send("q");
  ASSERT_TRUE(tmux.shows("left with 0"));
  const auto since = std::chrono::steady_clock::now() - stopped;
  const Recording replay = read_recording(io::read_file(tmux.home.path(last_game)));
  EXPECT_LT(Millis(replay.time_ms.value()), since + Millis(500)) << "1 s before it, and none of the 2 s";
}

TEST_F(TheRealGameAfterCtrlZ, SavesAndEndsAtAKill) {
  tmux.send("'kill %1' Enter");
  expect_an_offer_to_resume();
}

TEST_F(TheRealGame, QuitsAtOnceFromAHopelessSearch) {
  tmux.start("play --rows 1000 --columns 1000 --mines 400000 --no-guess");
  ASSERT_TRUE(tmux.shows("00:00"));
  tmux.send("Space");
  ASSERT_TRUE(tmux.shows("Looking for a board"));
  quit();
}

TEST_F(TheRealGame, FailsAloudWhenItCannotSave) {
  begin_a_coin_toss("XDG_DATA_HOME=\"$PWD/toss.txt\"");
  tmux.send("q");
  EXPECT_TRUE(tmux.shows("1 game could not be saved in full."));
  EXPECT_TRUE(tmux.shows("games.db: Not a directory."));
  EXPECT_TRUE(tmux.shows("left with 1"));
}

}  // namespace
}  // namespace minesweeper::play
