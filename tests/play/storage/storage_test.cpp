#include <gmock/gmock.h>

#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class Saving : public ::testing::Test {
 protected:
  std::string words_after_winning_in(int millis, std::u32string_view keys_first = {}) {
    UiDriver ui(platform, {.level = small_level, .seed = ++seed});
    ui.type(keys_first);
    win(ui, small_level, seed, millis);
    return ui.words();
  }

  /// Opens the corner, flags a mine, waits and quits.
  void leave_unfinished(const Picture& layout, int millis = 0) {
    UiDriver ui(platform, with_layout(layout));
    ui.click({0, 0});
    ui.flag(testing::layout_of(layout).mines().front());
    ui.wait(millis);
    ui.app.close();
  }

  BestTimes best_times() { return Storage(platform).best_times(); }

  FakePlatform platform;
  std::uint64_t seed = 0;
};

TEST_F(Saving, ABestTimeLastsUntilItIsBeaten) {
  EXPECT_THAT(words_after_winning_in(9000), HasSubstr("A new best time!"));
  EXPECT_THAT(words_after_winning_in(9500), AllOf(HasSubstr("Time: 9.50 s."), HasSubstr("Your best is 9.00 s.")));
  EXPECT_THAT(words_after_winning_in(8250), HasSubstr("A new best time!"));
  UiDriver ui(platform, {});
  ui.press(U'm');
  ui.click_on("Best times");
  EXPECT_THAT(ui.words(), HasSubstr("6×6, 8 mines 8.25 s · 2025-01-31 · seed 3"));
}

TEST_F(Saving, AGameWithAnyHelpEarnsNoBestTime) {
  for (const char32_t* const help : {U"i", U"rr", U"bx"}) {
    EXPECT_THAT(words_after_winning_in(1000, help), HasSubstr("it earns no best time"));
  }
  UiDriver ui(platform, {});
  ui.press(U'm');
  ui.click_on("Best times");
  EXPECT_THAT(ui.words(), HasSubstr("None yet"));
}

TEST_F(Saving, ARetriedBoardEarnsNoBestTime) {
  UiDriver ui(platform, {.level = small_level, .seed = 1});
  win(ui, small_level, 1, 9000);
  ui.press(U't');
  win(ui, small_level, 1, 1000);
  EXPECT_THAT(ui.words(), HasSubstr("it earns no best time"));
  EXPECT_EQ(best_times().at(0).time, Millis{9000});
}

TEST_F(Saving, ASeedThatAnEarlierRunOpenedEarnsNoBestTimeWhereverItWasOpened) {
  UiDriver(platform, {.level = small_level, .seed = 1}).click({5, 5});
  UiDriver ui(platform, {.level = small_level, .seed = 1});
  ui.press(U' ');
  EXPECT_THAT(ui.words(), HasSubstr("You have seen this board before"));
  EXPECT_THAT(words_after_winning_in(1000), HasSubstr("it earns no best time"));
}

TEST_F(Saving, ALayoutFromAFileIsKnownWhenASeedDealsIt) {
  const Square start = default_start(small_level.size, FirstClick::opening);
  UiDriver(platform, {.layout = deal({small_level, FirstClick::opening, start}, 1)}).click(start);
  EXPECT_THAT(words_after_winning_in(1000), HasSubstr("it earns no best time"));
}

TEST_F(Saving, ALookAtTheDailyBoardCountsAsSeeingIt) {
  EXPECT_THAT(UiDriver(platform, {.daily = true}).words(), Not(HasSubstr("seen this board")));
  EXPECT_THAT(UiDriver(platform, {.daily = true}).words(), HasSubstr("seen this board"));
}

TEST_F(Saving, ASecondLookAtTheDailyBoardCostsTheFirstGameNothingUntilAMoveIsMade) {
  UiDriver first(platform, {.daily = true});
  UiDriver second(platform, {.daily = true});
  first.press(U'f');
  EXPECT_THAT(first.words(), Not(HasSubstr("seen this board")));
  second.press(U'f');
  first.press(U'f');
  EXPECT_THAT(first.words(), HasSubstr("seen this board"));
}

TEST_F(Saving, AKeptGameEarnsNoBestTimeOnceItsSeedWasPlayedElsewhere) {
  UiDriver(platform, {.level = small_level, .seed = 1}).press(U' ');
  UiDriver other(platform, {.level = small_level, .seed = 1});
  other.click({5, 5});
  other.type(U"ny");
  UiDriver ui(platform, {});
  ui.press(keys::enter);
  win(ui, small_level, 1, 1000);
  EXPECT_THAT(ui.words(), HasSubstr("it earns no best time"));
}

TEST_F(Saving, ASeedIsAnotherBoardAtAnotherLevelAndAFileHasNone) {
  UiDriver ui(platform, {.level = small_level, .seed = 0});
  ui.press(U' ');
  UiDriver(platform, {.level = beginner, .seed = 0}).press(U' ');
  const Square start{5, 5};
  UiDriver(platform, {.layout = deal({small_level, FirstClick::opening, start}, 9)}).click(start);
  win(ui, small_level, 0, 1000);
  EXPECT_THAT(ui.words(), HasSubstr("A new best time!"));
}

TEST_F(Saving, HelpInAnotherTerminalCostsTheBestTime) {
  UiDriver ui(platform, {.level = small_level, .seed = 1});
  ui.press(U' ');
  UiDriver(platform, {}).type(U"\nr");
  win(ui, small_level, 1, 1000);
  EXPECT_THAT(ui.words(), HasSubstr("it earns no best time"));
}

TEST_F(Saving, TheSeedOfABestTimeFromBeforeTheDatabaseIsKnown) {
  Storage(platform).save(BestTime{{small_level}, Millis{9000}, 1});
  EXPECT_THAT(words_after_winning_in(1000), HasSubstr("it earns no best time"));
}

TEST_F(Saving, OptionsThatNameABoardGetNoOffer) {
  leave_unfinished(coin_toss());
  EXPECT_THAT(UiDriver(platform, {.seed = 7}).words(), HasSubstr("Beginner seed 7"));
  EXPECT_THAT(UiDriver(platform, {.daily = true}).words(), HasSubstr("Daily"));
  EXPECT_THAT(UiDriver(platform, with_layout(wall())).words(), HasSubstr("6×5"));
  EXPECT_THAT(UiDriver(platform, {}).words(), AllOf(HasSubstr("6×2"), HasSubstr("Resume it?")));
}

TEST_F(Saving, AGameCanBeKeptForLaterWhenANewOneStarts) {
  UiDriver ui(platform, with_layout(coin_toss()));
  ui.click({0, 0});
  ui.type(U"np");
  EXPECT_THAT(ui.words(), HasSubstr("Open any square"));
  EXPECT_THAT(UiDriver(platform, {}).words(), AllOf(HasSubstr("6×2"), HasSubstr("Resume it?")));
}

TEST_F(Saving, TwoGamesAtOnceLoseNoBestTime) {
  const Level empty{{6, 6}, 0};
  UiDriver first(platform, {.level = small_level, .seed = 1});
  UiDriver second(platform, {.level = empty});
  win(first, small_level, 1, 9000);
  second.press(U' ');
  EXPECT_THAT(best_times(), ElementsAre(::testing::Field(&BestTime::rules, Rules{empty}),
                                        ::testing::Field(&BestTime::rules, Rules{small_level})));
}

TEST_F(Saving, AnUnfinishedGameIsOfferedWithItsClockStopped) {
  leave_unfinished(coin_toss(), 7000);
  UiDriver ui(platform, {});
  ui.wait(5000);
  EXPECT_THAT(ui.words(), HasSubstr("Resume it?"));
  ui.press(keys::enter);
  EXPECT_EQ(ui.settled_board()[5], "F.");
  EXPECT_THAT(ui.words(), HasSubstr("00:08"));
  ui.click({5, 1});
  ui.app.close();
  EXPECT_THAT(UiDriver(platform, {}).words(), Not(HasSubstr("Resume it?")));
}

TEST_F(Saving, AnOfferedGameStaysUntilItIsDropped) {
  leave_unfinished(coin_toss());
  UiDriver(platform, {}).app.close();
  UiDriver postponing(platform, {.level = expert});
  postponing.click_on("not now");
  EXPECT_THAT(postponing.words(), HasSubstr("Expert"));
  postponing.app.close();
  UiDriver(platform, {}).click_on("drop it");
  EXPECT_THAT(UiDriver(platform, {}).words(), Not(HasSubstr("Resume it?")));
}

TEST_F(Saving, TwoUnfinishedGamesAreOfferedInTurn) {
  UiDriver other(platform, with_layout(wall()));
  other.click({0, 0});
  leave_unfinished(coin_toss());
  other.app.close();
  UiDriver ui(platform, {});
  EXPECT_THAT(ui.words(), HasSubstr("6×5, 5 mines"));
  ui.press(U'd');
  EXPECT_THAT(UiDriver(platform, {}).words(), AllOf(HasSubstr("6×2, 1 mine"), HasSubstr("Resume it?")));
}

TEST_F(Saving, DamagedFilesAreReportedAndNeverOverwritten) {
  platform.files = {{StoredFile::settings, "{"}, {StoredFile::best_times, ""}, {StoredFile::unfinished_games, "[]"}};
  const auto damaged = platform.files;
  EXPECT_THAT(UiDriver(platform, {}).words(),
              AllOf(HasSubstr("/file0:1 cannot be read (not valid JSON)"), HasSubstr("/file1:1 cannot be read"),
                    HasSubstr("/file2 cannot be read"), HasSubstr("so its games are not brought in")));
  EXPECT_THAT(words_after_winning_in(1000, U"s"), HasSubstr("/file1:1 cannot be read"));
  leave_unfinished(wall());
  EXPECT_THAT(platform.files, ::testing::IsSupersetOf(damaged));
}

TEST_F(Saving, ANewerFileIsReportedAndNeverOverwritten) {
  platform.files[StoredFile::settings] = R"({"version":2})";
  UiDriver ui(platform, {});
  ui.press(U'm');
  ui.click_on("Sound");
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("Sound ◂ on"), HasSubstr("/file0 is from a newer version")));
  EXPECT_EQ(platform.files[StoredFile::settings], R"({"version":2})");
  EXPECT_FALSE(ui.app.storage().has_failed());
}

TEST_F(Saving, AFullDiskIsReportedAndTheGameGoesOn) {
  platform.is_full = true;
  UiDriver ui(platform, {.level = Level{{6, 6}, 0}});
  ui.press(U' ');
  EXPECT_THAT(ui.words(), AllOf(HasSubstr(good_job), HasSubstr("Could not save /file1: No space left")));
  EXPECT_TRUE(ui.app.storage().has_failed());
}

}  // namespace
}  // namespace minesweeper::play
