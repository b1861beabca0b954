#include <gmock/gmock.h>

#include "helpers/command_line.hpp"
#include "helpers/lost_games.hpp"
#include "helpers/workspace.hpp"

namespace minesweeper::testing {

using ::testing::EndsWith;
using ::testing::HasSubstr;

class ReviewCommand : public ::testing::Test {
 protected:
  std::string report(const std::string& game, const std::string& options = "") const {
    return output_of("review " + workspace.file("game.txt", game) + options);
  }

  Workspace workspace;
  const std::string won = workspace.file("won.txt", "1 2\n.*\nopen 0 0\n");
  const std::string lost = workspace.file("lost.txt", lost_games::bad_luck);
};

TEST_F(ReviewCommand, DrawsTheFatalPositionWithItsProof) {
  EXPECT_THAT(report(lost_games::known_mine),
              EndsWith("\nVerdict: known-mine\n"
                       "A mistake. (0,1) was provably a mine.\n"
                       "  (0,1) is a mine. The 1 at (0,0) has only this one covered neighbour.\n\n"
                       "The position before move 2, which stepped on (0,1):\n"
                       "    0   1   2   3\n"
                       "  +---+---+---+---+\n"
                       "0 |(1)|[ ]|   |   |\n"
                       "  +---+---+---+---+\n"));
}

TEST_F(ReviewCommand, ExplainsEachVerdict) {
  EXPECT_THAT(report(lost_games::wrong_flag), HasSubstr("The chord trusted the flag at (1,0), where there is no mine"));
  EXPECT_THAT(report(lost_games::needless_guess), HasSubstr("50% risk, and there was no need to guess yet."));
  EXPECT_THAT(report(lost_games::poor_guess), HasSubstr("A guess was forced, but not this one."));
  EXPECT_THAT(report(lost_games::bad_luck), HasSubstr("Not a mistake. (1,2) was a guess with 50% risk."));
  EXPECT_THAT(report("1 2\n*.\nopen 0 0\n"), HasSubstr("Not a mistake. The first square was a mine"));
}

TEST_F(ReviewCommand, ListsTheGuessesThatWereSafeToo) {
  EXPECT_THAT(report("1 6\n..*...\nopen 0 1\nopen 0 0\n"),
              EndsWith("1 guess; chance to survive: 50%\n"
                       "  Move 2: open (0,0). 50% risk. (0,3) was provably safe. Verdict: needless-guess.\n"
                       "    (0,3), (0,4) and (0,5) are safe. The proof has 2 steps.\n"
                       "      1. The 1 at (0,1) has its mine in (0,0) or (0,2).\n"
                       "      2. The board has only one mine. One is left to find. Step 1 takes one, which leaves none "
                       "for any other\n         square, so (0,3), (0,4) and (0,5) are safe.\n"));
}

TEST_F(ReviewCommand, ComparesAPoorGuessByWhatEachSquareMayBring) {
  const std::string rivals = "had 12.5% risk. If it is safe, it proves another square safe, whatever";
  EXPECT_THAT(report(lost_games::poor_guess), HasSubstr(rivals));
  EXPECT_THAT(report(lost_games::poor_guess, " --json"), HasSubstr(rivals));
}

TEST_F(ReviewCommand, SpeaksSpanish) {
  EXPECT_THAT(report(lost_games::known_mine, " --language es"),
              HasSubstr("Ninguna apuesta\n\nVeredicto: mina conocida\nUn error. Se podía demostrar que (0,1) era una "
                        "mina.\n  (0,1) es una mina. El 1 de (0,0) solo tiene esta vecina tapada.\n"));
  EXPECT_THAT(output_of("review --language es " + won + ' ' + lost),
              HasSubstr("perdida, mala suerte; 2x3/1; 3BV 2, resuelto 1; 1 apuesta\n\n"
                        "2 partidas: 1 ganada, 1 perdida, 0 sin terminar\n  bandera errónea         0\n"));
}

TEST_F(ReviewCommand, GivesEachProofItsPatternAndStepsInJson) {
  const std::string json = report("2 3\n...\n*.*\nopen 0 0\nopen 0 1\nopen 0 2\nopen 1 2\n", " --json --language es");
  EXPECT_THAT(json, HasSubstr(R"("proofs":[{"squares":[[1,2]],"mined":true,"kind":"clues","clues":[[0,0],[0,1]])"));
  EXPECT_THAT(json, HasSubstr(R"("pattern":"1-2-1","steps":[{"clues":[[0,0]],"squares":[[1,0],[1,1]],"mines":[1,1])"));
  EXPECT_THAT(json, HasSubstr(R"("verdict":"known-mine","text":"Un error.)"));
  EXPECT_THAT(json, HasSubstr(R"("verdict":null)")) << "a sound guess that was survived";
}

TEST_F(ReviewCommand, WritesJson) {
  const std::string json = report(lost_games::needless_guess, " --json");
  EXPECT_THAT(json,
              HasSubstr(R"("rows":1,"columns":6,"mines":1,"result":"lost","bbbv":2,"bbbv_solved":0,"time_ms":null)"));
  EXPECT_THAT(json, HasSubstr(R"("verdict":"needless-guess")"));
  EXPECT_THAT(json, HasSubstr(R"({"action":"open","square":[0,1],"risk":null,)"));
  EXPECT_THAT(json, HasSubstr(R"("better":{"square":[0,3],"risk":0.0,)"));
  EXPECT_THAT(report(lost_games::bad_luck, " --json"), HasSubstr(R"("better":null)"));
}

TEST_F(ReviewCommand, ReadsTheBotsOwnLog) {
  EXPECT_THAT(report(output_of("--bot --seed 42 --json")), HasSubstr("9 rows, 9 columns, 10 mines: won after"));
}

TEST_F(ReviewCommand, GivesSeveralFilesALineEachAndTotals) {
  EXPECT_EQ(output_of("review " + won + ' ' + lost),
            won + ": won; 1x2/1; 3BV 1; 0 guesses\n" + lost +
                ": lost, bad-luck; 2x3/1; 3BV 2, 1 solved; 1 guess\n\n"
                "2 games: 1 won, 1 lost, 0 unfinished\n"
                "  wrong-flag         0\n  known-mine         0\n  needless-guess     0\n  poor-guess         0\n"
                "  bad-luck           1\n");
}

TEST_F(ReviewCommand, TakesAFolderForItsGamesAndCountsTheMistakesSurvived) {
  const std::string lucky = workspace.file("lucky.txt", "1 6\n..*...\nopen 0 1\nopen 0 0\n");
  const std::string lines = output_of("review " + workspace.path(""));
  EXPECT_EQ(lines, output_of("review " + lost + ' ' + lucky + ' ' + won));
  EXPECT_THAT(lines, HasSubstr("1 guess; survived: 1 needless-guess\n"));
}

TEST_F(ReviewCommand, NumbersTheGamesOfOneFile) {
  const std::string log = output_of("script --json " + won);
  EXPECT_THAT(report(log + log), HasSubstr("game.txt#2: won"));
}

TEST_F(ReviewCommand, GoesOnPastABadFile) {
  const Outcome outcome = run_line("review --json " + workspace.path("missing.avf") + ' ' + lost);
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("missing.avf"));
  EXPECT_THAT(lines_in(outcome.out), ::testing::ElementsAre(HasSubstr("bad-luck")));
}

TEST_F(ReviewCommand, ReadsEveryFileInTheFormatThatItIsGiven) {
  EXPECT_THAT(output_of("review --from script " + won + ' ' + lost), HasSubstr("2 games: 1 won, 1 lost"));
  EXPECT_THAT(run_line("review --from rmv " + won), is_refused_with("(read as an RMV replay)"));
  EXPECT_THAT(run_line("review --from rmv " + won + ' ' + lost), is_refused_with("(read as an RMV replay)"));
}

TEST_F(ReviewCommand, WarnsOfAFlawInOneOfSeveralReplays) {
  const std::string odd = workspace.file("odd.rawvf", "Width: 1\nHeight: 1\nBoard:\n0\n0.0 zz (8 8)\n");
  const Outcome outcome = run_line("review " + won + ' ' + odd);
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("warning: " + odd + ":5: 'zz' is not the code of an event"));
}

TEST_F(ReviewCommand, PrintsNoTotalsWhenEveryFileIsBad) {
  EXPECT_THAT(run_line("review missing.avf absent.evf"), is_refused_with("absent.evf"));
}

TEST_F(ReviewCommand, WritesAPageForOneGameOnly) {
  EXPECT_THAT(run_line("review --html x.html " + won + ' ' + lost), is_refused_with("--html is for one game"));
}

}  // namespace minesweeper::testing
