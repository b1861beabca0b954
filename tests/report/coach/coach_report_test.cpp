#include "report/coach/coach_report.hpp"

#include <gmock/gmock.h>

#include "helpers/coach_reports.hpp"
#include "helpers/lost_games.hpp"
#include "support/text/strings.hpp"
#include "support/text/wrap.hpp"

namespace minesweeper::testing::coached_games {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// With no sentence wrapped.
std::string text_on(const CoachReport& report) { return coach_text(report, {.width = 1000}); }

Studies with_every_section() {
  Studies games = season(20, 20);
  games.push_back(study_game(timed(missed_pattern, 800)));
  games.push_back(studied(lost_games::poor_guess));
  return games;
}

Studies by_players(const std::vector<std::string>& names) {
  Studies games = season(static_cast<int>(names.size()), 0);
  for (std::size_t index = 0; index < names.size(); ++index) {
    games[index].player = names[index];
  }
  return games;
}

std::string command_for(const std::string& script, const DrillSource& source) {
  return drill_command(report_on({studied(script)}).practice.at(0), {.source = source});
}

}  // namespace

TEST(CoachText, LeadsWithTheCostAndWhatToPractise) {
  EXPECT_THAT(text_on(report_on({studied(missed_pattern)})),
              ::testing::StartsWith("Coach's report\n  1 game, 0 won. 1 mistake, at a cost of 0.33 expected wins.\n"
                                    "  Most worth practising: the 1-2-1 pattern.\n"));
}

TEST(CoachText, EndsWithAPositionOfThePlayersAndItsDrill) {
  const std::string text = text_on(report_on({studied(missed_pattern)}));
  EXPECT_THAT(text, HasSubstr("   Before move 2 of game.txt:\n\n"
                              "         0  1  2\n"
                              "      0  _  _  _\n"
                              "      1 (1)(2)"));
  EXPECT_THAT(text, HasSubstr("      2  . [.] .\n      3 <.> .  .\n\n   You opened (3,0). 33.3% risk."));
  EXPECT_THAT(text, ::testing::EndsWith("Drill it:\n     minesweeper drill --pattern 1-2-1\n"));
}

TEST(CoachText, CropsALargeBoardAndKeepsItsNumbering) {
  const std::string far = "1 30\n" + std::string(28, '.') + "*.\nopen 0 29\nopen 0 28\n";
  EXPECT_THAT(text_on(report_on({studied(far)})), HasSubstr("        26 27 28 29\n      0  .  . [.](1)\n"));
}

TEST(CoachText, LeavesALongProofToReview) {
  CoachReport report = report_on({studied(missed_pattern)});
  Explanation& proof = report.practice.at(0).example.proof;
  proof.assign(9, Proof(proof.front()));
  EXPECT_THAT(text_on(report), HasSubstr("The proof is long: minesweeper review shows it."));
}

TEST(CoachText, GivesWinRatesAndTrendsWhereTheGamesShowThem) {
  const std::string text = text_on(report_on(season(20, 20)));
  EXPECT_THAT(text, HasSubstr("Expert: 50% won of 40 games (95% interval: 35% to 65%)."));
  EXPECT_THAT(text, HasSubstr("  Expert  2024-01-01  2024-01-10    10  95.50 s   2.09         80%\n"));
  EXPECT_THAT(text, HasSubstr("Expert: from 100% won of 10 games to 33% of 30."));
  EXPECT_THAT(text, HasSubstr("A win rate is true only if every game was kept."));
  EXPECT_THAT(text, HasSubstr("These games show no mistake and no slow pattern."));
}

TEST(CoachText, SaysWhyALevelHasNoWinRate) {
  EXPECT_THAT(text_on(report_on(season(4, 5))), HasSubstr("A win rate takes 10 finished games on its level."));
  Studies games = season(20, 10);
  std::for_each(games.begin() + 20, games.end(), [](GameStudy& loss) { loss.level = beginner; });
  const std::string text = text_on(report_on(games));
  EXPECT_THAT(text, HasSubstr("A level with 90% of wins or more gets no win rate"));
  EXPECT_THAT(text, Not(::testing::ContainsRegex("takes 10|Expert: from")));
}

TEST(CoachText, IsForAPlayerOnlyIfEveryGameHasThatName) {
  EXPECT_THAT(text_on(report_on(by_players({"Ada", "Ada"}))), HasSubstr("Coach's report for Ada\n"));
  EXPECT_THAT(text_on(report_on(by_players({"Ada", ""}))), HasSubstr("Coach's report\n"));
}

TEST(CoachText, HasNoColumnForTimesThatNoGameHas) {
  EXPECT_THAT(text_on(report_on({studied(won)})), HasSubstr("  Level  Games  Wins  Efficiency\n"));
}

TEST(CoachText, SaysWhatWasLeftOut) {
  CoachReport report = report_on({studied(won), studied(won)});
  report.is_partial = true;
  report.unjudged_guesses = 3;
  for (const std::string note : {"interrupted", "3 guesses were not judged", "2 games have no times", "--unique",
                                 "give no win rate", "A trend takes 20 wins"}) {
    EXPECT_THAT(text_on(report), HasSubstr(note));
  }
}

TEST(CoachText, NamesThePlayersAsText) {
  const Studies games = by_players({"A\x1b[2J", "B", "C", "D", "E", "F", "F"});
  EXPECT_THAT(text_on(report_on(games)), HasSubstr("F (2), A\\x1b[2J (1), B (1), C (1), D (1) and 1 more. --player"));
  EXPECT_THAT(text_on(report_on(games, {.is_one_player = true})), HasSubstr("taken as one player: F (2)"));
}

TEST(CoachText, TellsOfASlowPattern) {
  const std::string text = text_on(report_on(pausing(2000)));
  EXPECT_THAT(text, HasSubstr("paused 2.00 s at it, against 0.30 s where one number was enough"));
  EXPECT_THAT(text, HasSubstr("You paused 2.00 s here."));
}

TEST(CoachText, FitsEightyColumnsInSpanishToo) {
  const std::string report = coach_text(report_on(with_every_section()), {Language::spanish});
  EXPECT_THAT(report, HasSubstr("1. Elegir la apuesta"));
  for (const std::string_view line : text::words(report, "\n")) {
    EXPECT_LE(text::length_of(line), 80) << line;
  }
}

TEST(DrillCommandLine, QuotesWhatAShellWouldRead) {
  EXPECT_EQ(command_for(lost_games::known_mine, {{"it's $HOME", "-x", "a\x1b"}, {"--player", "A*"}}),
            R"(minesweeper drill --mistake known-mine --player 'A*' 'it'\''s $HOME' ./-x $'a\033')");
}

TEST(DrillCommandLine, NamesOnlyFilesWithTheMistakeWhereThereWereMany) {
  EXPECT_EQ(command_for(lost_games::wrong_flag, {{"a", "b", "c", "d", "game.txt"}}),
            "minesweeper drill --mistake wrong-flag game.txt");
}

TEST(DrillCommandLine, AsksForAFileInPlaceOfStandardInput) {
  EXPECT_EQ(command_for(lost_games::wrong_flag, {{"-"}}), "minesweeper drill --mistake wrong-flag FILE");
}

TEST(DrillCommandLine, KeepsToTheSpanishOfItsReport) {
  EXPECT_EQ(drill_command(report_on({studied(missed_pattern)}).practice.at(0), {Language::spanish}),
            "minesweeper drill --pattern 1-2-1 --language es");
}

TEST(CoachJson, HasTheFiguresOfEverySection) {
  const std::string json = coach_json(report_on(with_every_section()), {});
  EXPECT_THAT(json, HasSubstr(R"({"rows":16,"columns":30,"mines":99,"games":40,"wins":20,"win_rate":0.5,)"));
  EXPECT_THAT(json, HasSubstr(R"("trend":[{"from":"2024-01-01","to":"2024-01-10","wins":10,"median_ms":95500.0,)"));
  EXPECT_THAT(json, HasSubstr(R"("efficiency":0.8,"win_rate":1.0,"interval":[0.72)"));
  EXPECT_THAT(json, HasSubstr(R"("mistakes":{"wrong-flag":0,"known-mine":0,"needless-guess":1,"poor-guess":1})"));
  EXPECT_THAT(json, HasSubstr(R"("patterns":[{"pattern":"1-2-1","met":1,"missed":1,"median_ms":800,)"));
  EXPECT_THAT(json, HasSubstr(R"("source":{"file":"game.txt","move":2,"square":[3,0],"verdict":"needless-guess"})"));
}

TEST(CoachJson, ListsThePlayersAndTheWaysOnThatAreNoPattern) {
  EXPECT_THAT(coach_json(report_on(by_players({"Ada"})), {}), HasSubstr(R"("players":[{"player":"Ada","games":1}])"));
  EXPECT_THAT(coach_json(report_on(pausing(400)), {}), HasSubstr(R"("other_ways":[{"skill":"one-number","met":1,)"));
}

TEST(CoachPage, HasChartsAndBoardsAndNoScript) {
  const std::string page = coach_page(report_on(with_every_section()), {});
  for (const std::string part : {"Expert: 3BV/s", "Expert: Win rate", "<b>1 of 1</b>", "<polyline", "Median pause",
                                 R"(class="covered key")", "<pre>minesweeper drill --pattern 1-2-1</pre>"}) {
    EXPECT_THAT(page, HasSubstr(part));
  }
  EXPECT_THAT(page, Not(HasSubstr("<script")));
}

TEST(CoachPage, ChartsNoWinRateOfNearlyAllWins) {
  EXPECT_THAT(coach_page(report_on(season(20, 0)), {}),
              ::testing::AllOf(HasSubstr("Expert: Time"), Not(HasSubstr("Win rate"))));
}

TEST(CoachPage, LetsAWideTableBeShownAsCards) {
  const std::string page = coach_page(report_on(season(4, 5)), {});
  EXPECT_THAT(page, HasSubstr(R"(<table class="wide">)"));
  EXPECT_THAT(page, HasSubstr(R"(<td data-heading="Efficiency">80%</td>)"));
}

TEST(CoachPage, KeepsNamesAsText) {
  NamedGame game = named(lost_games::wrong_flag);
  game.name = "<b>&lt;";
  game.recording.player = "</title><script>";
  const std::string page = coach_page(report_on({study_game(game)}), {Language::spanish, {{"<i>"}}});
  EXPECT_THAT(page, HasSubstr("&lt;b>&amp;lt;"));
  EXPECT_THAT(page, Not(::testing::ContainsRegex("<script|<i>")));
}

}  // namespace minesweeper::testing::coached_games
