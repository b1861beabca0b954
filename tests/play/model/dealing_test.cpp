#include <gmock/gmock.h>

#include "minesweeper/domain/rule_error.hpp"
#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class Dealing : public ::testing::Test {
 protected:
  FakePlatform platform;
};

TEST_F(Dealing, LaysTheSeedsMinesAroundTheFirstClickAndKeepsEarlierFlags) {
  const Layout layout = deal({beginner, FirstClick::opening, {8, 8}}, 42);
  Game game({.seed = 42});
  game.play(Action::flag, layout.mines().front());
  game.lay(deal_around({8, 8}, {}, 42));
  game.play(Action::open, {8, 8});
  EXPECT_EQ(game.board().layout(), layout);
  EXPECT_TRUE(game.view().is_flagged(layout.mines().front()));
}

TEST_F(Dealing, AlwaysShowsTheSeed) {
  UiDriver ui(platform, {.level = expert, .seed = UINT64_MAX});
  EXPECT_THAT(ui.words(), HasSubstr("Expert seed 18446744073709551615"));
  ui.press(U'n');
  EXPECT_THAT(ui.words(), HasSubstr("Expert seed 102"));
}

TEST_F(Dealing, FollowsTheSettingsUnlessASeedIsGiven) {
  platform.files[StoredFile::settings] = R"({"version":1,"level":{"rows":14,"columns":18,"mines":40},"no_guess":true})";
  EXPECT_THAT(UiDriver(platform, {}).words(), HasSubstr("Wide · no guessing seed"));
  EXPECT_THAT(UiDriver(platform, {.seed = 7}).words(), HasSubstr("Beginner seed 7"));
}

TEST_F(Dealing, NamesAFirstClickThatIsNoOpening) {
  EXPECT_THAT(UiDriver(platform, {.first_click = FirstClick::safe}).words(), HasSubstr("Beginner · safe start"));
  EXPECT_THAT(UiDriver(platform, {.first_click = FirstClick::unprotected}).words(),
              HasSubstr("Beginner · unprotected"));
}

TEST_F(Dealing, FallsBackOnASafeFirstClickWhereNoOpeningFits) {
  UiDriver ui(platform, {.level = Level{{9, 9}, 80}});
  EXPECT_THAT(ui.words(), HasSubstr("no room for an opening"));
  ui.press(U' ');
  EXPECT_THAT(ui.words(), HasSubstr(good_job));
}

TEST_F(Dealing, WarnsOfABoardOfNothingButMines) {
  UiDriver ui(platform, {.level = Level{{9, 9}, 81}});
  ui.type(U"irb");
  EXPECT_THAT(ui.words(), HasSubstr("Every square is a mine"));
  ui.press(U' ');
  EXPECT_THAT(ui.words(), HasSubstr("Not a mistake. The first square was a mine"));
  ui.press(U't');
  EXPECT_EQ(ui.settled_board(), Picture(9, "........."));
}

TEST_F(Dealing, MakesANoGuessBoardAroundTheFirstClick) {
  UiDriver ui(platform, {.level = Level{{9, 9}, 20}, .no_guess = true, .seed = 5});
  ui.click({8, 0});
  ui.app.close();
  Board board(Storage(platform).games().unfinished_game().value().record.layout.value());
  board.apply({Action::open, {{8, 0}}});
  while (!board.apply({Action::open, Odds(board.view()).safe_squares()}).empty()) {
  }
  EXPECT_EQ(board.result(), Result::won);
  EXPECT_THAT(ui.words(), HasSubstr("no guessing"));
}

TEST_F(Dealing, AdmitsWhenItFindsNoNoGuessBoard) {
  UiDriver ui(platform, {.level = Level{{9, 9}, 78}, .no_guess = true});
  ui.press(U' ');
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("this one may need them"), Not(HasSubstr("no guessing"))));
}

TEST_F(Dealing, KeepsTheKeysAliveWhileItSeeksANoGuessBoard) {
  platform.holds_jobs = true;
  UiDriver ui(platform, {.no_guess = true});
  ui.wait(1000);
  ui.type(U" jf ");
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("Looking for a board"), HasSubstr("(3,2)"), HasSubstr("⚑ 10")));
  EXPECT_EQ(platform.jobs.size(), 1);
  EXPECT_EQ(ui.app.next_change(), Animation::frame);
  platform.finish_jobs();
  ui.wait(5000);
  EXPECT_THAT(ui.words(), HasSubstr("00:00"));
  EXPECT_EQ(ui.settled_board()[2][2], ' ');
}

TEST_F(Dealing, DropsASearchAtEscapeButStillStartsTheDailyBoardWhereEveryoneDoes) {
  FakePlatform elsewhere;
  platform.holds_jobs = true;
  UiDriver ui(platform, {.daily = true});
  ui.click_on("Esc  cancel");
  platform.finish_jobs();
  EXPECT_EQ(ui.settled_board(), Picture(16, std::string(16, '.')));
  platform.holds_jobs = false;
  ui.click({9, 9});
  EXPECT_EQ(ui.settled_board(), UiDriver(elsewhere, {.daily = true}).settled_board());
}

TEST_F(Dealing, GivesEveryoneTheSameDailyBoardAlreadyOpened) {
  FakePlatform elsewhere;
  elsewhere.last_seed = 999;
  elsewhere.files[StoredFile::settings] = R"({"version":1,"level":{"rows":5,"columns":5,"mines":1}})";
  UiDriver ui(platform, {.daily = true});
  const Picture today = ui.settled_board();
  EXPECT_EQ(today[3][3], ' ');
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("Daily 2025-01-31 seed 20250131"), HasSubstr("00:00")));
  EXPECT_EQ(UiDriver(elsewhere, {.daily = true}).settled_board(), today);
  elsewhere.day = std::chrono::year(2025) / 2 / 1;
  EXPECT_NE(UiDriver(elsewhere, {.daily = true}).settled_board(), today);
}

TEST_F(Dealing, RefusesAStartOffTheBoard) {
  EXPECT_THROW(UiDriver(platform, with_layout(wall(), Square{6, 0})), RuleError);
}

}  // namespace
}  // namespace minesweeper::play
