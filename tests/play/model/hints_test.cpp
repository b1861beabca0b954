#include "play/model/hints.hpp"

#include <gmock/gmock.h>

#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class Help : public ::testing::Test {
 protected:
  UiDriver& open(const Picture& layout) {
    ui_.emplace(platform, with_layout(layout, Square{0, 0}));
    ui_->wait(1000);
    return *ui_;
  }

  FakePlatform platform;

 private:
  std::optional<UiDriver> ui_;
};

TEST_F(Help, MarksTheCluesThenProvesTheMinesThenOpensTheSafeSquare) {
  UiDriver& ui = open(wall());
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("The marked number leads to a safe square."));
  EXPECT_TRUE(ui.look_of({1, 1}).style.reverse);
  EXPECT_EQ(ui.board()[2], " 2...");
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("Hint 1/2: open (2,2) (0,2) and (1,2) are mines. The 2 at (0,1) has only these"));
  EXPECT_THAT(ui.board(), ElementsAre(" 2!..", " 2!..", " 2o..", " 2...", " 3...", " 2..."));
  ui.press(U'i');
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("Hint 2/2: open (2,2) (2,2) is safe."), HasSubstr("i open it u step back")));
  ui.press(U'i');
  EXPECT_THAT(ui.settled_board(), ElementsAre(" 2...", " 2...", " 22..", " 2...", " 3...", " 2..."));
  EXPECT_FALSE(ui.look_of({1, 1}).style.reverse);
}

TEST_F(Help, OpensASquareWithEveryHintThoughNoFlagIsPlaced) {
  UiDriver ui(platform, {.level = intermediate, .no_guess = true, .seed = 3, .start = Square{3, 3}});
  for (int hints = 0; hints < intermediate.size.area() - intermediate.mines; ++hints) {
    ui.type(U"io");
  }
  EXPECT_THAT(ui.words(), HasSubstr(good_job));
}

TEST_F(Help, GoesBackAStepAtATimeAndThenAway) {
  UiDriver& ui = open(wall());
  ui.type(U"iiiu");
  EXPECT_THAT(ui.words(), HasSubstr("Hint 1/2"));
  ui.press(U'u');
  EXPECT_THAT(ui.words(), HasSubstr("The marked number"));
  ui.type(U"uuo");
  EXPECT_THAT(ui.words(), AllOf(Not(HasSubstr("The marked number")), HasSubstr("i hint")));
  EXPECT_EQ(ui.board()[2], " 2...");
}

TEST_F(Help, StaysWhileItsMinesAreFlagged) {
  UiDriver& ui = open(wall());
  ui.type(U"ii");
  ui.flag({0, 2});
  EXPECT_THAT(ui.words(), HasSubstr("Hint 1/2"));
}

TEST_F(Help, HidesTheRisksWhileItProves) {
  UiDriver& ui = open(wall());
  ui.type(U"rii");
  EXPECT_EQ(ui.board()[5], " 2...");
}

TEST_F(Help, ProvesEvenAFlaggedMineBeforeItCountsTheMines) {
  UiDriver& ui = open(corridor());
  ui.flag({2, 0});
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("Count the mines that are left"));
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("(2,0) is a mine."));
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("None is left to find."));
  EXPECT_THAT(ui.board(), ElementsAre(" ", "1", "!", "o", "o", "o"));
}

TEST_F(Help, TeachesAPatternOnceAndLightsTheSquaresOfEachStep) {
  UiDriver& ui = open({"....", "....", "....", "....", "....", "*..*"});
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("Together, the 2 marked numbers"));
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("When two numbers need the same count of mines"));
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("1. The 1 at (4,0) has its mine in (5,0) or (5,1)."));
  EXPECT_EQ(ui.board()[5], "??o.");
  ui.type(U"uuuuii");
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("Pattern: 1-1."), Not(HasSubstr("When two numbers"))));
}

TEST_F(Help, MovesLongWordsAboveTheSquaresThatTheySpeakOf) {
  Picture layout(16, "....");
  layout.back() = "*..*";
  UiDriver& ui = open(layout);
  ui.resize({24, 50});
  ui.type(U"ii");
  const std::string screen = ui.screen();
  EXPECT_LT(screen.find("When two numbers"), screen.find("✓")) << screen;
  EXPECT_THAT(screen, HasSubstr("✓"));
}

TEST_F(Help, CorrectsAWrongFlag) {
  UiDriver& ui = open(wall());
  ui.flag({2, 2});
  ui.type(U"iii");
  EXPECT_THAT(ui.words(), HasSubstr("Your flag there is wrong."));
  ui.press(U'i');
  EXPECT_EQ(ui.settled_board()[2], " 22..");
}

TEST_F(Help, AdmitsAGuessAtOnceWhateverIsFlagged) {
  UiDriver& ui = open(coin_toss());
  ui.flag({5, 0});
  ui.press(U'i');
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("A guess, 50% risk."), HasSubstr("Nothing is provably safe")));
  EXPECT_THAT(ui.board()[5], HasSubstr("?"));
  ui.press(U'u');
  EXPECT_EQ(ui.board()[5], "F.");
}

TEST_F(Help, SuggestsAStart) {
  UiDriver ui(platform, {});
  ui.press(U'i');
  EXPECT_THAT(ui.words(), HasSubstr("Hint: open (2,2) No number shows yet"));
}

TEST_F(Help, SpeaksSpanish) {
  platform.locale = Language::spanish;
  UiDriver& ui = open(corridor());
  ui.type(U"ii");
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("BUSCAMINAS"), HasSubstr("El 1 de (1,0) solo tiene esta vecina tapada.")));
}

TEST_F(Help, ShowsRisksThatFollowTheGameUntilTheyAreTurnedOff) {
  UiDriver& ui = open(wall());
  ui.press(U'r');
  EXPECT_THAT(ui.board(), ElementsAre(" 2!oo", " 2!oo", " 2ooo", " 2!oo", " 3!oo", " 2!oo"));
  ui.flag({0, 2});
  ui.click({2, 2});
  EXPECT_THAT(ui.board(), ElementsAre(" 2Foo", " 2!oo", " 22oo", " 2!oo", " 3!oo", " 2!oo"));
  ui.press(U'r');
  EXPECT_EQ(ui.board()[1], " 2...");
}

TEST_F(Help, GivesTheExactRiskUnderTheCursor) {
  UiDriver& ui = open({"..", "*.", "..", "..", "..", ".*"});
  ui.type(U"rj");
  EXPECT_THAT(ui.board(), ElementsAre("1%", "%%", "::", "::", "::", "::"));
  EXPECT_THAT(ui.words(), HasSubstr("Risk at (1,0): 33.3%"));
}

TEST_F(Help, ShowsRisksAsFiguresWhereTheSquaresHaveRoom) {
  UiDriver& ui = open({"..", "*.", "..", "..", "..", ".*"});
  ui.type(U"j%");
  EXPECT_THAT(ui.screen(), AllOf(HasSubstr("│ 1 33 │"), HasSubstr("│[▅]33 │"), HasSubstr("│13 13 │")));
  EXPECT_THAT(ui.words(), HasSubstr("05 a risk of 5%"));
  ui.resize({40, 80});
  EXPECT_THAT(ui.screen(), AllOf(HasSubstr("│  [▅]     ▅   │"), HasSubstr("│  33     33   │")));
  ui.click_on("bars");
  EXPECT_THAT(ui.screen(), AllOf(HasSubstr("[▅]"), HasSubstr("under 10%"), Not(HasSubstr("33   │"))));
}

TEST_F(Help, NeverShowsADoubtAsNoRisk) {
  Picture layout(16, std::string(20, '.'));
  layout[0][1] = layout[15][19] = '*';
  UiDriver& ui = open(layout);
  ui.press(U'%');
  EXPECT_THAT(ui.screen(), HasSubstr("<1 <1 "));
}

TEST_F(Help, SaysWhenTheSquaresHaveNoRoomForFigures) {
  UiDriver ui(platform, {.level = expert, .seed = 1});
  ui.type(U" %");
  EXPECT_THAT(ui.words(), HasSubstr("too small for figures"));
}

TEST_F(Help, HoldsUpNoKeyWhileItLooksForAHint) {
  UiDriver& ui = open(wall());
  platform.holds_jobs = true;
  ui.type(U"iilljf");
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("Looking for a hint"), HasSubstr("⚑ 4")));
  EXPECT_EQ(platform.jobs.size(), 1);
  platform.finish_jobs();
  ui.wait(30);
  EXPECT_THAT(ui.words(), HasSubstr("The marked number leads"));
}

TEST_F(Help, DropsAHintThatWasCancelledOrThatAMoveOvertook) {
  UiDriver& ui = open(wall());
  platform.holds_jobs = true;
  ui.type(U"i\x1bi");
  ui.click({2, 2});
  platform.finish_jobs();
  ui.wait(30);
  EXPECT_THAT(ui.words(), AllOf(Not(HasSubstr("marked")), Not(HasSubstr("Looking")), HasSubstr("i hint")));
}

TEST_F(Help, ShowsNoRisksOfAnEarlierPositionAndGivesThemUpAtEscape) {
  UiDriver& ui = open(wall());
  platform.holds_jobs = true;
  ui.press(U'r');
  ui.click({2, 2});
  platform.finish_jobs();
  ui.wait(30);
  EXPECT_THAT(ui.words(), HasSubstr("Working out the risks"));
  EXPECT_EQ(ui.board()[0], " 2...");
  ui.press(keys::escape);
  platform.finish_jobs();
  EXPECT_EQ(ui.settled_board()[0], " 2...");
  EXPECT_THAT(ui.words(), HasSubstr("b bot"));
}

TEST_F(Help, HasNoRisksBeforeTheMinesAreLaid) {
  UiDriver ui(platform, {});
  ui.press(U'r');
  EXPECT_THAT(ui.words(), HasSubstr("The risks will show after the first click."));
}

TEST_F(Help, LetsTheBotFinishDespiteAWrongFlag) {
  UiDriver& ui = open(wall());
  ui.flag({2, 2});
  ui.press(U'b');
  ui.wait(20);
  EXPECT_EQ(ui.app.next_change(), Autoplay::pace - Millis{20});
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("The bot is playing"), HasSubstr("[o_o]")));
  for (int move = 0; move < 30; ++move) {
    ui.wait(120);
  }
  EXPECT_THAT(ui.words(), HasSubstr(good_job));
}

TEST_F(Help, TakesOverFromTheBotAtAnyInputWhichDoesNothingElse) {
  UiDriver& ui = open(wall());
  const Picture before = ui.board();
  ui.type(U"bn");
  ui.press(U'b');
  ui.click({0, 2});
  EXPECT_EQ(ui.settled_board(), before);
  ui.type(U"bq");
  EXPECT_TRUE(ui.app.is_done());
}

}  // namespace
}  // namespace minesweeper::play
