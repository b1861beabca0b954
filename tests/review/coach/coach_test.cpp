#include "review/coach/coach.hpp"

#include <gmock/gmock.h>

#include "helpers/coach_reports.hpp"
#include "helpers/lost_games.hpp"

namespace minesweeper::testing::coached_games {
namespace {

LevelReport level_in(const Studies& games, CoachOptions options = {}) { return report_on(games, options).levels.at(0); }

std::vector<std::string> advice_on(const Studies& games) {
  std::vector<std::string> names;
  for (const Practice& practice : report_on(games).practice) {
    names.push_back(practice.record.skill.name());
  }
  return names;
}

}  // namespace

TEST(Coach, GivesALevelTheBestAndTheMedianOfItsWins) {
  const LevelReport level = level_in(season(4, 6));
  EXPECT_EQ(level.best_ms, 97'000);
  EXPECT_EQ(level.pace.time_ms, 98'500);
  EXPECT_EQ(level.win_rate.value().rate, 0.4);
}

TEST(Coach, GivesNoWinRateFromFewGamesOrNearlyAllWins) {
  EXPECT_FALSE(level_in(season(4, 5)).win_rate);
  EXPECT_FALSE(level_in(season(18, 2)).win_rate);
  EXPECT_EQ(report_on(season(18, 2)).sampling, Sampling::nearly_all_wins);
}

TEST(Coach, TrustsACompleteSourceHoweverOftenItWins) {
  EXPECT_EQ(level_in(season(18, 2), {.is_complete = true}).win_rate.value().rate, 0.9);
}

TEST(Coach, GivesSeveralPlayersNoWinRateAndNoTrendUnlessTheyAreOne) {
  Studies games = season(20, 20);
  games[0].player = "Ada";
  games[1].player = "Ada L";
  EXPECT_FALSE(level_in(games).win_rate);
  EXPECT_TRUE(level_in(games).trend.empty());
  EXPECT_TRUE(level_in(games, {.is_one_player = true}).win_rate);
}

TEST(Coach, CutsATrendIntoPeriodsByDate) {
  Studies games = season(20, 0);
  std::ranges::reverse(games);
  const std::vector<Period> trend = level_in(games).trend;
  ASSERT_EQ(trend.size(), 2U);
  EXPECT_EQ(trend[0].pace.time_ms, 95'500);
  EXPECT_EQ(trend[1].pace.time_ms, 85'500);
}

TEST(Coach, GivesEachPeriodTheWinRateOfItsDays) {
  Studies games = season(20, 2);
  games.insert(games.end(), 30, expert_loss(-1));
  const std::vector<Period> trend = level_in(games).trend;
  ASSERT_EQ(trend.size(), 2U);
  EXPECT_EQ(trend[0].win_rate.value().rate, 0.25);
  EXPECT_EQ(trend[0].pace.time_ms, 95'500);
  EXPECT_EQ(trend[1].win_rate.value().games, 12);
}

TEST(Coach, GivesAPeriodNoWinRateWhereItsLevelHasNone) { EXPECT_FALSE(level_in(season(20, 1)).trend.at(0).win_rate); }

TEST(Coach, GivesNoTrendFromFewDatedWinsOrOneSitting) {
  Studies games = season(20, 0);
  games[0].played_at.reset();
  EXPECT_TRUE(level_in(games).trend.empty());
  EXPECT_TRUE(level_in(Studies(30, expert_win(1, 60))).trend.empty());
}

TEST(Coach, CountsARepeatAndSaysSoOrLeavesItOut) {
  const Studies twice(2, studied(won));
  EXPECT_EQ(report_on(twice).games, 2);
  EXPECT_EQ(report_on(twice).repeats, 1);
  EXPECT_EQ(report_on(twice, {.skips_repeats = true}).games, 1);
  EXPECT_EQ(report_on(twice, {.is_complete = true}).repeats, 0);
}

TEST(Coach, CountsHowOftenAPatternWasMetAndMissed) {
  const Studies games{study_game(timed(seen_pattern, 900)), study_game(timed(missed_pattern, 100)),
                      study_game(timed(seen_pattern, 500))};
  const SkillReport pattern = report_on(games).skills.at(0);
  EXPECT_EQ(pattern.met, 3);
  EXPECT_EQ(pattern.mistakes.count, 1);
  EXPECT_EQ(pattern.median_ms, 500);
}

TEST(Coach, AdvisesTheThreeSkillsThatCostMost) {
  const GameStudy mine = studied(lost_games::known_mine);
  const GameStudy flag = studied(lost_games::wrong_flag);
  EXPECT_THAT(advice_on({studied(missed_pattern), flag, studied(lost_games::needless_guess), mine}),
              ::testing::ElementsAre("known-mine", "wrong-flag", "mine-count"));
}

TEST(Coach, AdvisesAPatternThatIsSlowThoughNeverMissed) {
  EXPECT_THAT(advice_on(pausing(2000)), ::testing::ElementsAre("1-2-1"));
  EXPECT_THAT(advice_on(pausing(400)), ::testing::IsEmpty());
}

TEST(Coach, PutsFirstTheSlowPatternThatLosesMostTime) {
  Studies games = pausing(2000);
  GameStudy slower = study_game(timed(seen_pattern, 3000));
  slower.moments.at(0).skill.pattern = KnownPattern{PatternKind::several_more, {}, {1, 4}};
  games.insert(games.end(), 5, slower);
  EXPECT_THAT(advice_on(games), ::testing::ElementsAre("1-4", "1-2-1"));
}

TEST(Coach, PrefersAnExampleFromAfterTheFirstBlindClicks) {
  const GameStudy later = studied(wall + "flag 2 0\nflag 2 0\nflag 2 0\nflag 2 0\nopen 3 0\n");
  const CoachReport report = report_on({studied(missed_pattern), later});
  EXPECT_EQ(report.practice.at(0).example.move, 6);
  EXPECT_EQ(report.all_mistakes().early, 1);
}

}  // namespace minesweeper::testing::coached_games
