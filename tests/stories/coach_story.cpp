#include <gmock/gmock.h>

#include <filesystem>

#include "helpers/coached_games.hpp"
#include "helpers/command_line.hpp"
#include "helpers/drill_driver.hpp"
#include "helpers/lost_games.hpp"
#include "stories/story.hpp"

namespace minesweeper::story {

TEST(CoachStory, APlayerLearnsWhatToPractise) {
  as_a("a player", "one report on all my games", "I know what to practise");
  given("a folder with a game in which I guessed beside a 1-2-1, and survived");
  const testing::Workspace workspace;
  static_cast<void>(workspace.file("monday.txt", testing::coached_games::missed_pattern));
  when("I ask the coach");
  const std::string report = testing::output_of("coach " + workspace.path(""));
  show(report);
  then("it advises that pattern, with what the guess cost and the position");
  EXPECT_THAT(report, ::testing::HasSubstr("1. The 1-2-1 pattern\n   Missed 1 of 1, at a cost of 0.33 expected wins."));
  EXPECT_THAT(report, ::testing::HasSubstr("monday.txt:"));
}

TEST(CoachStory, TheAdvisedCommandDrillsMyOwnMistake) {
  as_a("a player", "to paste the command that the coach gives", "I drill just that mistake");
  given("a game lost to a wrong flag, in a folder whose name a shell would misread");
  const testing::Workspace workspace;
  std::filesystem::create_directory(workspace.path("Ada's $games"));
  static_cast<void>(workspace.file("Ada's $games/lost.txt", testing::lost_games::wrong_flag));
  when("I run the last line of the report");
  const testing::Outcome outcome =
      testing::outcome_in_shell(R"sh(eval "$(minesweeper coach Ada* | tail -n 1) --json --count 1")sh", workspace);
  show(outcome.out);
  then("I get the position before the chord, and am asked for the flag");
  EXPECT_THAT(outcome, testing::prints(::testing::HasSubstr(R"({"position":["1HHH","FHHH"],)")));
  EXPECT_THAT(outcome.out, ::testing::HasSubstr(R"("goal":"flag")"));
}

TEST(CoachStory, AWrongAnswerIsExplainedAndAskedAgain) {
  as_a("a learner", "a proof when my answer to a puzzle is wrong", "I get it right the next time");
  given("a drill of the 1-2-1 that I missed in a game");
  testing::FakePlatform platform;
  play::Desk desk(platform, std::nullopt);
  testing::DrillDriver ui(desk, testing::puzzles_in({testing::coached_games::missed_pattern}));
  when("I pick a mine");
  ui.answer({2, 0});
  show(ui.screen());
  then("I am shown why, a step at a time");
  EXPECT_THAT(ui.words(), ::testing::HasSubstr("(2,0) is wrong. Step 1/"));
  when("I go on");
  ui.press(U'n');
  then("the puzzle comes back");
  EXPECT_THAT(ui.words(), ::testing::HasSubstr("Once more: you missed this one"));
}

}  // namespace minesweeper::story
