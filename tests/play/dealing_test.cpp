#include <gmock/gmock.h>

#include "minesweeper/domain/rule_error.hpp"
#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class Dealing : public ::testing::Test {
 protected:
  FakeHost host;
};

TEST_F(Dealing, LaysTheSeedsMinesAroundTheFirstClickAndKeepsEarlierFlags) {
  const Layout layout = deal({beginner, FirstClick::opening, {8, 8}}, 42);
  Game game({.seed = 42});
  game.play(Action::flag, layout.mines().front());
  game.play(Action::open, {8, 8});
  EXPECT_EQ(game.board().layout(), layout);
  EXPECT_TRUE(game.view().is_flagged(layout.mines().front()));
}

TEST_F(Dealing, AlwaysShowsTheSeed) {
  Seat seat(host, {.level = expert, .seed = UINT64_MAX});
  EXPECT_THAT(seat.words(), HasSubstr("Expert seed 18446744073709551615"));
  seat.press(U'n');
  EXPECT_THAT(seat.words(), HasSubstr("Expert seed 103"));
}

TEST_F(Dealing, FollowsTheSettingsUnlessASeedIsGiven) {
  host.files[Drawer::settings] = R"({"version":1,"level":{"rows":14,"columns":18,"mines":40},"no_guess":true})";
  EXPECT_THAT(Seat(host, {}).words(), HasSubstr("Wide · no guessing seed"));
  EXPECT_THAT(Seat(host, {.seed = 7}).words(), HasSubstr("Beginner seed 7"));
}

TEST_F(Dealing, NamesAFirstClickThatIsNoOpening) {
  EXPECT_THAT(Seat(host, {.first_click = FirstClick::safe}).words(), HasSubstr("Beginner · safe start"));
  EXPECT_THAT(Seat(host, {.first_click = FirstClick::unprotected}).words(), HasSubstr("Beginner · unprotected"));
}

TEST_F(Dealing, FallsBackOnASafeFirstClickWhereNoOpeningFits) {
  Seat seat(host, {.level = Level{{9, 9}, 80}});
  EXPECT_THAT(seat.words(), HasSubstr("no room for an opening"));
  seat.press(U' ');
  EXPECT_THAT(seat.words(), HasSubstr(good_job));
}

TEST_F(Dealing, WarnsOfABoardOfNothingButMines) {
  Seat seat(host, {.level = Level{{9, 9}, 81}});
  seat.type(U"irb");
  EXPECT_THAT(seat.words(), HasSubstr("Every square is a mine"));
  seat.press(U' ');
  EXPECT_THAT(seat.words(), HasSubstr("Bad luck. Nothing is known before the first click."));
  seat.press(U't');
  EXPECT_EQ(seat.settled_board(), Picture(9, "........."));
}

TEST_F(Dealing, MakesANoGuessBoardAroundTheFirstClick) {
  Seat seat(host, {.level = Level{{9, 9}, 20}, .no_guess = true, .seed = 5});
  seat.click({8, 0});
  seat.app.wind_up();
  Board board(Storage(host).unfinished_game().value().layout.value());
  board.apply({Action::open, {{8, 0}}});
  while (!board.apply({Action::open, Odds(board.view()).safe_squares()}).empty()) {
  }
  EXPECT_EQ(board.result(), Result::won);
  EXPECT_THAT(seat.words(), HasSubstr("no guessing"));
}

TEST_F(Dealing, AdmitsWhenItFindsNoNoGuessBoard) {
  Seat seat(host, {.level = Level{{9, 9}, 78}, .no_guess = true});
  seat.press(U' ');
  EXPECT_THAT(seat.words(), AllOf(HasSubstr("this one may need them"), Not(HasSubstr("no guessing"))));
}

TEST_F(Dealing, GivesEveryoneTheSameDailyBoardAlreadyOpened) {
  FakeHost elsewhere;
  elsewhere.last_seed = 999;
  elsewhere.files[Drawer::settings] = R"({"version":1,"level":{"rows":5,"columns":5,"mines":1}})";
  Seat seat(host, {.daily = true});
  const Picture today = seat.settled_board();
  EXPECT_EQ(today[3][3], ' ');
  EXPECT_THAT(seat.words(), AllOf(HasSubstr("Daily 2025-01-31 seed 20250131"), HasSubstr("00:00")));
  EXPECT_EQ(Seat(elsewhere, {.daily = true}).settled_board(), today);
  elsewhere.day = std::chrono::year(2025) / 2 / 1;
  EXPECT_NE(Seat(elsewhere, {.daily = true}).settled_board(), today);
}

TEST_F(Dealing, RefusesAStartOffTheBoard) { EXPECT_THROW(Seat(host, wish_for(wall(), Square{6, 0})), RuleError); }

}  // namespace
}  // namespace minesweeper::play
