#include <gmock/gmock.h>

#include "formats/read.hpp"
#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class Keeping : public ::testing::Test {
 protected:
  std::string words_after_winning_in(int millis, std::u32string_view keys_first = {}) {
    Seat seat(host, {.level = small_level, .seed = 1});
    seat.type(keys_first);
    win(seat, small_level, 1, millis);
    return seat.words();
  }

  /// Opens the corner, flags a mine, waits and quits.
  void leave_unfinished(const Picture& layout, int millis = 0) {
    Seat seat(host, wish_for(layout));
    seat.click({0, 0});
    seat.flag(testing::layout_of(layout).mines().front());
    seat.wait(millis);
    seat.app.wind_up();
  }

  BestTimes best_times() { return Storage(host).best_times(); }

  FakeHost host;
};

TEST_F(Keeping, ABestTimeLastsUntilItIsBeaten) {
  EXPECT_THAT(words_after_winning_in(9000), HasSubstr("A new best time!"));
  EXPECT_THAT(words_after_winning_in(9500), AllOf(HasSubstr("Time: 9.50 s."), HasSubstr("Your best is 9.00 s.")));
  EXPECT_THAT(words_after_winning_in(8250), HasSubstr("A new best time!"));
  Seat seat(host, {});
  seat.press(U'm');
  seat.click_on("Best times");
  EXPECT_THAT(seat.words(), HasSubstr("6×6, 8 mines 8.25 s · 2025-01-31 · seed 1"));
}

TEST_F(Keeping, AGameWithAnyHelpEarnsNoBestTime) {
  for (const char32_t* const help : {U"i", U"rr", U"bx"}) {
    EXPECT_THAT(words_after_winning_in(1000, help), HasSubstr("it earns no best time"));
  }
  Seat seat(host, {});
  seat.press(U'm');
  seat.click_on("Best times");
  EXPECT_THAT(seat.words(), HasSubstr("None yet"));
}

TEST_F(Keeping, ARetriedBoardEarnsNoBestTime) {
  Seat seat(host, {.level = small_level, .seed = 1});
  win(seat, small_level, 1, 9000);
  seat.press(U't');
  win(seat, small_level, 1, 1000);
  EXPECT_THAT(seat.words(), HasSubstr("it earns no best time"));
  EXPECT_EQ(best_times().at(0).time, Millis{9000});
}

TEST_F(Keeping, TwoGamesAtOnceLoseNoBestTime) {
  const Level empty{{6, 6}, 0};
  Seat first(host, {.level = small_level, .seed = 1});
  Seat second(host, {.level = empty});
  win(first, small_level, 1, 9000);
  second.press(U' ');
  EXPECT_THAT(best_times(), ElementsAre(::testing::Field(&BestTime::rules, Rules{empty}),
                                        ::testing::Field(&BestTime::rules, Rules{small_level})));
}

TEST_F(Keeping, AnUnfinishedGameIsOfferedWithItsClockStopped) {
  leave_unfinished(coin_toss(), 7000);
  Seat seat(host, {});
  seat.wait(5000);
  EXPECT_THAT(seat.words(), HasSubstr("Resume it?"));
  seat.press(keys::enter);
  EXPECT_EQ(seat.settled_board()[5], "F.");
  EXPECT_THAT(seat.words(), HasSubstr("00:08"));
  seat.click({5, 1});
  seat.app.wind_up();
  EXPECT_THAT(Seat(host, {}).words(), Not(HasSubstr("Resume it?")));
}

TEST_F(Keeping, AnOfferedGameStaysUntilItIsDropped) {
  leave_unfinished(coin_toss());
  Seat(host, {}).app.wind_up();
  Seat postponing(host, {.level = expert});
  postponing.click_on("not now");
  EXPECT_THAT(postponing.words(), HasSubstr("Expert"));
  postponing.app.wind_up();
  Seat(host, {}).click_on("drop it");
  EXPECT_THAT(Seat(host, {}).words(), Not(HasSubstr("Resume it?")));
}

TEST_F(Keeping, TwoUnfinishedGamesAreOfferedInTurn) {
  Seat other(host, wish_for(wall()));
  other.click({0, 0});
  leave_unfinished(coin_toss());
  other.app.wind_up();
  Seat seat(host, {});
  EXPECT_THAT(seat.words(), HasSubstr("6×5, 5 mines"));
  seat.press(U'd');
  EXPECT_THAT(Seat(host, {}).words(), AllOf(HasSubstr("6×2, 1 mine"), HasSubstr("Resume it?")));
}

TEST_F(Keeping, TheLastGameIsAReplayEvenIfAFloodLiftedAFlag) {
  Seat seat(host, wish_for(coin_toss()));
  seat.flag({2, 1});
  seat.click({0, 0});
  seat.wait(2500);
  seat.click({5, 1});
  const Recording replay = read_recording({"replay", host.files.at(Drawer::last_game)});
  EXPECT_EQ(replay.layout, testing::layout_of(coin_toss()));
  EXPECT_EQ(final_board(replay).result(), Result::won);
  EXPECT_EQ(replay.time_ms, 2500);
}

TEST_F(Keeping, DamagedFilesAreReportedAndNeverOverwritten) {
  host.files = {{Drawer::settings, "{"}, {Drawer::best_times, ""}, {Drawer::unfinished_games, "[]"}};
  const auto damaged = host.files;
  EXPECT_THAT(Seat(host, {}).words(), AllOf(HasSubstr("/drawer0 cannot be read"), HasSubstr("/drawer1 cannot be read"),
                                            HasSubstr("/drawer2 cannot be read")));
  EXPECT_THAT(words_after_winning_in(1000, U"s"), HasSubstr("/drawer1 cannot be read"));
  leave_unfinished(wall());
  EXPECT_THAT(host.files, ::testing::IsSupersetOf(damaged));
}

TEST_F(Keeping, ANewerFileIsReportedAndNeverOverwritten) {
  host.files[Drawer::settings] = R"({"version":2})";
  Seat seat(host, {});
  seat.press(U'm');
  seat.click_on("Sound");
  EXPECT_THAT(seat.words(), AllOf(HasSubstr("Sound ◂ on"), HasSubstr("/drawer0 is from a newer version")));
  EXPECT_EQ(host.files[Drawer::settings], R"({"version":2})");
  EXPECT_FALSE(seat.app.storage().has_failed());
}

TEST_F(Keeping, AFullDiskIsReportedAndTheGameGoesOn) {
  host.is_full = true;
  Seat seat(host, {.level = Level{{6, 6}, 0}});
  seat.press(U' ');
  EXPECT_THAT(seat.words(), AllOf(HasSubstr(good_job), HasSubstr("Could not save /drawer1: No space left")));
  EXPECT_TRUE(seat.app.storage().has_failed());
}

}  // namespace
}  // namespace minesweeper::play
