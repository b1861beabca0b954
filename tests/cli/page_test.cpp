#include <gmock/gmock.h>

#include <string>

#include "helpers/command_line.hpp"
#include "helpers/lost_games.hpp"
#include "helpers/workspace.hpp"

namespace minesweeper::testing {

using ::testing::HasSubstr;
using ::testing::Not;

class Page : public ::testing::Test {
 protected:
  std::string page_from(const std::string& line) const {
    output_of(line + " --html " + workspace.path("page.html"));
    return text_of_file(workspace.path("page.html"));
  }

  std::string page_of_game(const std::string& script) const {
    return page_from("review " + workspace.file("game.txt", script));
  }

  Workspace workspace;
};

// scripts/gates/browser steps through the page of the same game.
TEST_F(Page, OfANeedlessGuessHasItsVerdict) {
  const std::string page = page_of_game(text_of_file(MINESWEEPER_SOURCE_DIR "/tests/browser/game.txt"));
  EXPECT_THAT(page, HasSubstr(R"("verdict":{"name":"needless-guess")"));
}

TEST_F(Page, NamesTheVerdictOfEachMistake) {
  EXPECT_THAT(page_of_game(lost_games::known_mine),
              ::testing::AllOf(HasSubstr(R"("verdict":null)"), HasSubstr(R"("verdict":"known-mine")")));
}

TEST_F(Page, NeedsNoOtherFile) {
  const std::string page = page_from("--bot --seed 42");
  EXPECT_THAT(page, HasSubstr("default-src 'none'"));
  EXPECT_THAT(page, Not(::testing::ContainsRegex("(src|href)=|url\\(")));
}

TEST_F(Page, OfTheBotLeavesItsLogAsItIs) {
  EXPECT_EQ(output_of("--bot --seed 42 --html " + workspace.path("page.html")), output_of("--bot --seed 42"));
}

TEST_F(Page, OfALostBotGameHasAVerdict) {
  EXPECT_THAT(page_from("--bot --mines 81"), HasSubstr(R"("verdict":{"name":"bad-luck")"));
}

TEST_F(Page, IsWhollyInTheLanguageThatIsAskedFor) {
  const std::string game = workspace.file("game.txt", lost_games::known_mine);
  for (const std::string& command : {std::string("--bot --seed 42"), "script " + game, "review " + game}) {
    const std::string page = page_from(command + " --language es");
    EXPECT_THAT(page, ::testing::AllOf(HasSubstr(R"(<html lang="es">)"), HasSubstr("Jugada 1 de"),
                                       HasSubstr("no se ve"), HasSubstr("vecina tapada")));
  }
}

TEST_F(Page, TeachesAPatternOnlyTheFirstTime) {
  const std::string page = page_from("--bot --level expert --first-click opening --strength fast --seed 79");
  EXPECT_NE(page.find("Pattern: 1-2-1"), page.rfind("Pattern: 1-2-1"));
  EXPECT_EQ(page.find("Along a wall, 1-2-1"), page.rfind("Along a wall, 1-2-1"));
}

TEST_F(Page, KeepsANameOutOfItsMarkup) {
  const std::string page = page_from("review " + workspace.file("<script>", lost_games::bad_luck));
  EXPECT_THAT(page, HasSubstr("\\u003cscript>"));
}

TEST_F(Page, HasAWordForEachKindOfMove) {
  const std::string page = page_of_game(
      "1 8\n.*...*..\nopen 0 0\nopen 0 0\nflag 0 7\nflag 0 7\nopen 0 2\nflag 0 3\nflag 0 3\nflag 0 1\nchord 0 2\n"
      "flag 0 5\nopen 0 6\n");
  EXPECT_THAT(page, HasSubstr("Nothing happens: it is open already."));
  EXPECT_THAT(page, HasSubstr("No proof backs this flag."));
  EXPECT_THAT(page, HasSubstr("This flag is provably wrong."));
  EXPECT_THAT(page, HasSubstr("This flag is provably right."));
  EXPECT_THAT(page, HasSubstr("The move is provably safe."));
  EXPECT_THAT(page, HasSubstr("None is left to find."));
}

}  // namespace minesweeper::testing
