#include "web/asking.hpp"

namespace minesweeper::testing {

class WebAnalysis : public WebDoor {
 protected:
  Document analysis(const std::string& position, const std::string& mines, const std::string& why = "") {
    return ask("analyse", {{"position", position}, {"mines", mines}, {"why", why}});
  }
};

TEST_F(WebAnalysis, HasTheAdviceAndTheJsonOfTheCommandLine) {
  Document answer = analysis("1HF", "1");
  EXPECT_THAT(text(answer["advice"]), StartsWith("Unflag and open (0,2): it is safe."));
  EXPECT_EQ(answer["notes"].dump(), R"(["Wrong flags, on safe squares: (0,2)."])");
  EXPECT_EQ(Document::parse(text(answer["json"]))["safe"].dump(), "[[0,2]]");
}

TEST_F(WebAnalysis, RanksTheGuessesWhereNothingIsSafe) {
  EXPECT_THAT(text(analysis("H1H", "1")["guesses"][1]), HasSubstr("50% risk"));
}

TEST_F(WebAnalysis, GivesASquaresProofBeforeItsGrounds) {
  Document passages = analysis("1H1HHH", "2", "0,3")["why"]["passages"];
  EXPECT_THAT(text(passages[0]["text"]), StartsWith("(0,3) is safe."));
  EXPECT_EQ(passages[0]["clues"].dump(), "[[0,2]]");
  EXPECT_THAT(text(passages[1]["text"]), StartsWith("(0,1) is a mine."));
}

TEST_F(WebAnalysis, WeighsASquareInDoubtByTheNumbersBesideIt) {
  Document why = analysis("H1H", "1", "0,0")["why"];
  EXPECT_EQ(why["text"], "(0,0) is in doubt: 50% risk.");
  EXPECT_EQ(why["passages"][0]["undecided"].dump(), "[[0,0],[0,2]]");
  EXPECT_THAT(text(why["passages"][1]["text"]), HasSubstr("As a guess: 50% risk"));
}

TEST_F(WebAnalysis, SaysWhatItAssumesOfAPartInTheLanguageAskedFor) {
  Document answer = ask("analyse", {{"position", "11H-HHH"}, {"cut", "top"}, {"density", "15%"}, {"language", "es"}});
  EXPECT_THAT(text(answer["notes"][0]), ::testing::AllOf(HasSubstr("por arriba"), HasSubstr("15%")));
}

TEST_F(WebAnalysis, ItsNotesNameThePagesControlsAndNoOption) {
  const std::string note = text(analysis("11H-HHH", "")["notes"][0]);
  EXPECT_THAT(note, HasSubstr("say where in “Correct the board”. The total of mines is not known."));
  EXPECT_THAT(note, ::testing::EndsWith("at a density of 20% mines."));
}

TEST_F(WebAnalysis, DrawsOnlyTheSurroundingsOfTheChosenSquareOfALargeBoard) {
  Document answer = analysis(std::string(299, '0') + 'H', "0", "0,150");
  EXPECT_EQ(answer["corner"].dump() + answer["last"].dump(), "[0,100][0,199]");
}

TEST_F(WebAnalysis, MarksTheNumbersThatCannotBeRight) {
  Document answer = analysis("H3H", "2");
  EXPECT_THAT(text(answer["error"]), StartsWith("file: no layout fits"));
  EXPECT_EQ(answer["doubts"].dump(), "[[0,1]]");
}

TEST_F(WebAnalysis, RefusesABadLink) {
  EXPECT_THAT(text(analysis("1HH-H", "1")["error"]), StartsWith("file:3: "));
  EXPECT_EQ(analysis("1H", "1", "3")["error"], "--why takes two whole numbers as ROW,COLUMN, not '3'");
}

}  // namespace minesweeper::testing
