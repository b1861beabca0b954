#include <gmock/gmock.h>

#include <cstdlib>
#include <memory>
#include <sstream>

#include "support/workspace.hpp"
#include "trainer/fit.hpp"
#include "trainer/run.hpp"
#include "trainer/school.hpp"
#include "trainer/weights_file.hpp"

namespace minesweeper::trainer {
namespace {

using minesweeper::testing::text_of_file;
using minesweeper::testing::Workspace;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string weights_after_a_round(std::uint64_t seed) {
  const auto school = std::make_unique<School>(seed);
  school->teach({.games = 3, .passes = 2});
  return weights_text(school->nets, "");
}

TEST(Training, GivesTheSameWeightsFromTheSameSeed) {
  const std::string weights = weights_after_a_round(1);
  EXPECT_EQ(weights, weights_after_a_round(1));
  EXPECT_NE(weights, weights_after_a_round(2));
}

TEST(Training, BringsBothNetsCloserToTheirLessons) {
  const auto school = std::make_unique<School>(4);
  school->nets = trained_nets();
  const Lessons lessons = school->play(20);
  Nets& nets = school->nets = {};
  chance::Random random(1);
  start_nets(nets, lessons, random);
  const double error = value_error(nets.value, lessons.value);
  const double regret = rank_regret(nets.rank, lessons.rank);
  fit_value(nets.value, lessons.value, 150, random);
  fit_rank(nets.rank, lessons.rank, 30, random);
  EXPECT_LT(value_error(nets.value, lessons.value), 0.8 * error);
  EXPECT_LT(rank_regret(nets.rank, lessons.rank), regret);
}

TEST(TheSchedule, SharesOutEveryGameWithTheShortRoundsFirst) {
  const std::vector<Round> rounds = schedule(12'345);
  int games = 0;
  for (const Round& round : rounds) {
    games += round.games;
  }
  EXPECT_EQ(games, 12'345);
  EXPECT_TRUE(std::ranges::is_sorted(rounds, {}, &Round::games));
}

TEST(TheReleasedWeights, AreAFileAsTheTrainerWritesItByDefault) {
  EXPECT_EQ(text_of_file(MINESWEEPER_SOURCE_DIR "/src/bot/weights.inc"),
            weights_text(trained_nets(), "trainer --seed 1 --games " + std::to_string(released_games) + " FILE"));
}

class TheTrainer : public ::testing::Test {
 protected:
  Workspace workspace;
  std::ostringstream out;
  std::ostringstream err;
};

TEST_F(TheTrainer, WritesTheWeightsWithTheirCommandAndWeighsEachInput) {
  ASSERT_EQ(run({"--seed", "7", "--games", "100", "--importance", "1", workspace.path("weights.inc")}, out, err), 0);
  EXPECT_THAT(text_of_file(workspace.path("weights.inc")), HasSubstr("trainer --seed 7 --games 100 FILE\n0x"));
  EXPECT_THAT(err.str(), HasSubstr("30 games, "));
  EXPECT_THAT(out.str(), StartsWith("value input 0: "));
  EXPECT_THAT(out.str(), HasSubstr("rank input 30: "));
}

TEST_F(TheTrainer, RefusesBadOptionsAndAnUnwritableFileBeforeItStarts) {
  EXPECT_EQ(run({"--games", "0", workspace.path("weights.inc")}, out, err), 2);
  EXPECT_THAT(err.str(), HasSubstr("--games"));
  EXPECT_EQ(run({workspace.path("no/such/folder")}, out, err), 1);
}

TEST_F(TheTrainer, ExplainsItself) {
  const std::string command = "'" MINESWEEPER_BIN_DIR "/trainer' --help >'" + workspace.path("help") + "'";
  EXPECT_EQ(std::system(command.c_str()), 0);
  EXPECT_THAT(text_of_file(workspace.path("help")), HasSubstr("--importance"));
}

}  // namespace
}  // namespace minesweeper::trainer
