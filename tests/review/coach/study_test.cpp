#include "review/coach/study.hpp"

#include <gmock/gmock.h>

#include "helpers/coached_games.hpp"
#include "helpers/lost_games.hpp"
#include "helpers/pictures.hpp"

namespace minesweeper::testing::coached_games {
namespace {

Moment last_moment(const std::string& script) { return studied(script).moments.back(); }

}  // namespace

TEST(Study, APatternIsMetByAMoveThatSingleNumbersDoNotProve) {
  const Moment moment = study_game(timed(seen_pattern, 700)).moments.at(0);
  EXPECT_EQ(moment.skill.name(), "1-2-1");
  EXPECT_EQ(moment.key, (Square{2, 1}));
  EXPECT_EQ(moment.pause_ms, 700);
  EXPECT_FALSE(moment.mistake);
}

TEST(Study, APatternIsMetEvenWhileOneNumberLeadsOnElsewhere) {
  const std::string flooded = "5 3\n...\n...\n...\n*.*\n..*\nrule flags-stop-flood\nflag 0 0\nopen 0 2\n";
  EXPECT_EQ(last_moment(flooded + "open 3 1\n").skill.name(), "1-2-1") << "the 0s prove (0,0) safe";
}

TEST(Study, TheSameNumbersAreMetOnceThoughTheyProveTwoSquares) {
  GameStudy game = studied("2 6\n...*..\n*..*..\nopen 0 0\nopen 0 1\nopen 0 2\nopen 1 2\n");
  std::erase_if(game.moments, [](const Moment& moment) { return moment.mistake.has_value(); });
  EXPECT_EQ(game.moments.size(), 1U);
}

TEST(Study, APauseRunsOnThroughTheFlagsToTheNextOpening) {
  EXPECT_EQ(study_game(timed(wall + "flag 2 0\nopen 2 1\n", 700)).moments.at(0).pause_ms, 1400);
}

TEST(Study, APatternIsMissedByAGuessWhichCostsItsRisk) {
  const Moment moment = last_moment(missed_pattern);
  EXPECT_EQ(moment.skill.name(), "1-2-1");
  EXPECT_EQ(moment.move, 2);
  EXPECT_NEAR(moment.cost, 1.0 / 3, 1e-9);
  EXPECT_EQ(moment.pause_ms, std::nullopt);
}

TEST(Study, AMistakeCostsTheSameWhetherOrNotItIsFatal) {
  const Moment fatal = last_moment(wall + "open 3 2\n");
  EXPECT_TRUE(fatal.was_fatal);
  EXPECT_DOUBLE_EQ(fatal.cost, last_moment(missed_pattern).cost);
}

TEST(Study, NoGameCostsMoreThanOneWin) {
  const GameStudy game = studied(missed_pattern + "open 2 0\n");
  EXPECT_EQ(game.moments.at(1).skill.name(), "known-mine");
  EXPECT_NEAR(game.moments.at(1).cost, 2.0 / 3, 1e-9);
}

TEST(Study, EachMistakeNamesTheSkillThatWouldHaveAvoidedIt) {
  EXPECT_EQ(last_moment(row + "open 0 7\n").skill.name(), "one-number");
  EXPECT_EQ(last_moment(lost_games::needless_guess).skill.name(), "mine-count");
  EXPECT_EQ(last_moment(lost_games::wrong_flag).skill.name(), "wrong-flag");
  EXPECT_EQ(last_moment(lost_games::poor_guess).skill.name(), "poor-guess");
  EXPECT_THAT(studied(lost_games::bad_luck).moments, ::testing::IsEmpty());
}

TEST(Study, AProofThatWasNotFoundCountsAsSeveralNumbers) {
  EXPECT_EQ(skill_behind(View({1, 1}, 0), {}).name(), "several-numbers");
}

TEST(Study, APairWithASatisfiedNumberIsNoPattern) {
  const Proof proof{true, {{0, 2}}, Depth::clues, {{1, 0}, {1, 1}}, {}};
  EXPECT_EQ(skill_behind(view_of({"...", "011"}, 1), {proof}).name(), "several-numbers");
}

TEST(Study, APoorGuessCostsOnlyWhatTheBetterOneWouldHaveSaved) {
  const Moment moment = last_moment(lost_games::poor_guess);
  EXPECT_GT(moment.cost, 0);
  EXPECT_LT(moment.cost, moment.mistake.value().played.risk);
}

TEST(Study, AMoveThatOneNumberProvesIsRoutine) {
  const GameStudy game = study_game(timed(row + "open 0 3\n", 300));
  EXPECT_EQ(game.routine_moves, 1);
  EXPECT_THAT(game.routine_pauses_ms, ::testing::ElementsAre(300));
}

TEST(Study, AGameWithHelpHasNoPausesAndIsNotRated) {
  NamedGame game = timed(wall + "open 3 2\n", 300);
  game.was_helped = true;
  EXPECT_EQ(study_game(game).moments.at(0).pause_ms, std::nullopt);
  EXPECT_FALSE(study_game(game).is_rated);
}

TEST(Study, AGameWithHelpShowsOnlyTheMistakesThatTheEngineNeverMakes) {
  for (const std::string& script : {seen_pattern, lost_games::poor_guess}) {
    NamedGame game = named(script);
    game.was_helped = true;
    EXPECT_TRUE(study_game(game).moments.empty()) << script;
  }
}

TEST(Study, AKnownBoardShowsOnlyAFatalMistake) {
  NamedGame remembered = named(missed_pattern);
  NamedGame lost = named(lost_games::known_mine);
  remembered.was_seen = lost.was_seen = true;
  EXPECT_TRUE(study_game(remembered).moments.empty());
  EXPECT_EQ(study_game(lost).moments.size(), 1U);
  EXPECT_FALSE(study_game(lost).is_rated);
}

TEST(Study, AnUnfinishedGameIsRatedOnlyIfItWasGivenUp) {
  NamedGame game = named(wall);
  EXPECT_FALSE(study_game(game).is_rated);
  game.was_given_up = true;
  EXPECT_TRUE(study_game(game).is_rated);
}

TEST(Study, CountsTheMovesPastItsBudget) { EXPECT_EQ(study_game(named(seen_pattern), 0).unexamined_moves, 1); }

TEST(Study, KnowsAGameByItsLayoutAndMovesAlone) {
  EXPECT_EQ(studied(seen_pattern).identity, study_game(timed(seen_pattern, 500)).identity);
  EXPECT_NE(studied(seen_pattern).identity, studied(missed_pattern).identity);
}

}  // namespace minesweeper::testing::coached_games
