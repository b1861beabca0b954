#include <gmock/gmock.h>

#include "helpers/coached_games.hpp"
#include "helpers/command_line.hpp"
#include "helpers/lost_games.hpp"
#include "helpers/workspace.hpp"

namespace minesweeper::testing {

using ::testing::FieldsAre;
using ::testing::HasSubstr;

class CoachCommand : public ::testing::Test {
 protected:
  /// A game of one click.
  std::string replay_by(const std::string& player) const {
    return workspace.file(player + ".rawvf",
                          "Width: 1\nHeight: 1\nPlayer: " + player + "\nBoard:\n0\n0.0 lc (8 8)\n0.0 lr (8 8)\n");
  }

  Workspace workspace;
  const std::string folder = workspace.path("");
  const std::string missed = workspace.file("missed.txt", coached_games::missed_pattern);
  const std::string mine = workspace.file("mine.txt", lost_games::known_mine);
};

TEST_F(CoachCommand, GivesTheSameReportOnAnyNumberOfThreads) {
  EXPECT_EQ(output_of("coach --threads 1 " + folder), output_of("coach --threads 4 " + folder));
}

TEST_F(CoachCommand, NamesABadFileAndGoesOn) {
  const std::string bad = workspace.file("cut.avf", "");
  EXPECT_THAT(run_line("coach " + folder), FieldsAre(2, HasSubstr("1 file could not be read."), HasSubstr(bad)));
  EXPECT_THAT(run_line("coach " + bad), is_refused_with("is empty"));
}

TEST_F(CoachCommand, FindsThePatternsThatTheExampleGamesMiss) {
  EXPECT_THAT(run_words({"coach", MINESWEEPER_SOURCE_DIR "/examples/games"}),
              prints(HasSubstr("Most worth practising: the 1-2 pattern; the 1-1 pattern.")));
}

TEST_F(CoachCommand, LeavesOutRepeatsOnRequest) {
  EXPECT_THAT(output_of("coach --json --unique " + mine + ' ' + folder), HasSubstr(R"({"games":2,)"));
}

TEST_F(CoachCommand, TakesOnePlayerUnderOneNameOrSeveral) {
  const std::string club = replay_by("Ada") + ' ' + replay_by("Ada2") + ' ' + replay_by("Bo");
  EXPECT_THAT(output_of("coach --player Ada " + club), HasSubstr("Coach's report for Ada\n  1 game,"));
  EXPECT_THAT(output_of("coach --player Ada* " + club), HasSubstr("  2 games,"));
  EXPECT_THAT(run_line("coach --player Cy " + club),
              is_refused_with("no game is by 'Cy'; the players are 'Ada', 'Ada2', 'Bo'"));
}

TEST_F(CoachCommand, HandsItsChoiceOfGamesOnToDrill) {
  EXPECT_THAT(output_of("coach --player * --from script " + mine),
              HasSubstr("drill --mistake known-mine --player '*' --from script " + mine + '\n'));
}

TEST_F(CoachCommand, WritesAPageButNotOverAGame) {
  EXPECT_THAT(output_of("coach " + folder + " --html " + workspace.path("a.html")), HasSubstr("What to practise"));
  EXPECT_THAT(text_of_file(workspace.path("a.html")), HasSubstr("<h2>What to practise</h2>"));
  EXPECT_THAT(run_line("coach " + folder + " --html " + mine), is_refused_with("would overwrite"));
}

TEST_F(CoachCommand, ShowsProgressAndColourOnlyOnATerminal) {
  EXPECT_THAT(run_line("coach " + folder, {.terminal = true}),
              FieldsAre(0, HasSubstr("\x1b[1mLevels"), HasSubstr("[##########..........] 1 of 2")));
  EXPECT_THAT(run_line("coach " + folder), prints(::testing::Not(HasSubstr("\x1b"))));
}

using DrillCommand = CoachCommand;

TEST_F(DrillCommand, PrintsThePositionBeforeAMistake) {
  EXPECT_THAT(run_line("drill --json --mistake 1-2-1 " + folder),
              FieldsAre(0,
                        HasSubstr(R"({"position":["000","121","HHH","HHH"],"mines":3,"pattern":"1-2-1","answer":[2,1],)"
                                  R"("safe":[[2,1]],"certain_mines":[[2,0],[2,2]],)"),
                        HasSubstr("found 1 of 10 puzzles")));
}

TEST_F(DrillCommand, PrintsFreshPuzzlesOfAPattern) {
  EXPECT_THAT(lines_in(output_of("drill --pattern 1-2 --count 3 --seed 1 --json")),
              ::testing::AllOf(::testing::SizeIs(3), ::testing::Each(HasSubstr(R"("pattern":"1-2",)"))));
}

TEST_F(DrillCommand, ShowsTheProgressOfItsSearchOnATerminal) {
  EXPECT_THAT(run_line("drill --pattern 1-2 --count 2 --json", {.terminal = true}).err, HasSubstr("] 1 of 2"));
}

TEST_F(DrillCommand, ListsTheNamesThatItKnows) {
  EXPECT_THAT(run_line("drill --json --pattern 9-9"), is_refused_with("1-2-1, 1-2-2-1"));
  EXPECT_THAT(run_line("drill --json --mistake haste " + folder), is_refused_with("needless-guess, one-number"));
}

TEST_F(DrillCommand, RefusesWhatItCannotDo) {
  EXPECT_THAT(run_line("drill --json --pattern 1-1 " + folder), is_refused_with("use --mistake NAME"));
  EXPECT_THAT(run_line("drill --pattern 1-1"), is_refused_with("drill needs a terminal"));
  EXPECT_THAT(run_line("drill -", {.terminal = true}), is_refused_with("only with --json"));
}

}  // namespace minesweeper::testing
