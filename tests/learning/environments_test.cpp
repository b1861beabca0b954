#include "learning/environments.hpp"

#include <array>

#include "helpers/refusal.hpp"
#include "support/chance/interval.hpp"
#include "support/chance/random.hpp"

namespace minesweeper::learning {
namespace {

std::size_t first_covered(const Episode& episode) {
  return std::ranges::find(episode.cells(), covered_cell) - episode.cells().begin();
}

/// Opens the safest covered square each time.
double return_of_a_game(Episode& episode, Solver& solver) {
  episode.restart();
  double sum = 0;
  while (!episode.has_ended()) {
    std::vector<double> risks(episode.risks().begin(), episode.risks().end());
    std::ranges::transform(risks, episode.cells(), risks.begin(),
                           [](double risk, Cell cell) { return cell == covered_cell ? risk : 2; });
    sum += episode.step(std::ranges::min_element(risks) - risks.begin(), solver);
  }
  return sum;
}

chance::Mean returns_under(Reward reward) {
  const Task task({{3, 3}, 3}, FirstClick::unprotected, reward, true);
  Episode episode(task);
  Solver solver;
  chance::Mean returns;
  while (returns.count() < 2000) {
    returns.add(return_of_a_game(episode, solver));
  }
  return returns;
}

TEST(Episode, EachRewardHasTheWinRateForItsMean) {
  const chance::Mean wins = returns_under(Reward::win);
  const chance::Mean luck_free = returns_under(Reward::luck_free);
  EXPECT_NEAR(luck_free.value(), wins.value(), 2 * wins.margin());
  EXPECT_LT(luck_free.margin(), wins.margin() / 2);
  EXPECT_NEAR(returns_under(Reward::risk).value() + 1, wins.value(), 3 * wins.margin());
}

TEST(Episode, TheFirstClickRuleHoldsWhereverTheFirstActionFalls) {
  const Task task({{4, 4}, 7}, FirstClick::opening, Reward::win, true);
  Episode episode(task);
  Solver solver;
  for (std::size_t action = 0; action < 16; ++action) {
    episode.restart();
    EXPECT_THAT(std::vector(episode.risks().begin(), episode.risks().end()), ::testing::Each(0));
    episode.step(action, solver);
    EXPECT_EQ(episode.cells()[action], 0);
  }
  EXPECT_REFUSED(Task({{4, 4}, 8}, FirstClick::opening, Reward::win, false), "leaves room for 7 mines");
}

TEST(Episode, DealsTheGamesOfBench) {
  const Task task(beginner, FirstClick::safe, Reward::win, false);
  Episode episode(task);
  Solver solver;
  episode.seed(7);
  episode.restart();
  episode.restart();
  episode.step(0, solver);
  Board board(deal({beginner, FirstClick::safe, {0, 0}}, chance::derive_seed(7, 1)));
  board.apply({Action::open, {{0, 0}}});
  std::vector<Cell> cells(81);
  write_view(board.view(), cells);
  EXPECT_TRUE(std::ranges::equal(episode.cells(), cells));
}

TEST(Episode, StallingIsCutShortAndCountsAsALoss) {
  const Task task({{2, 2}, 2}, FirstClick::safe, Reward::risk, false);
  Episode episode(task);
  Solver solver;
  episode.restart();
  const std::array rewards{episode.step(0, solver), episode.step(0, solver), episode.step(0, solver),
                           episode.step(0, solver)};
  EXPECT_THAT(rewards, ::testing::ElementsAre(0, 0, 0, -1));
  EXPECT_TRUE(episode.is_truncated());
  EXPECT_FALSE(episode.is_terminated());
}

TEST(Episode, ACertainMineLosesEvenWithoutLuck) {
  const Task task({{1, 2}, 2}, FirstClick::unprotected, Reward::luck_free, false);
  Episode episode(task);
  Solver solver;
  episode.restart();
  EXPECT_EQ(episode.step(first_covered(episode), solver), 0);
  EXPECT_EQ(episode.result(), Result::lost);
}

void step_or_restart(Episode& episode, std::size_t action, Solver& solver, std::vector<double>& history) {
  if (episode.has_ended()) {
    episode.restart();
  }
  history.push_back(episode.step(action, solver));
  history.insert(history.end(), episode.cells().begin(), episode.cells().end());
  history.insert(history.end(), episode.risks().begin(), episode.risks().end());
}

TEST(Episode, PlaysOnAlikeThoughItIsSavedAndRestoredAtEveryStep) {
  const Task task({{3, 4}, 3}, FirstClick::unprotected, Reward::luck_free, true);
  Episode kept(task);
  Solver solver;
  kept.seed(3);
  kept.restart();
  Episode restored = kept;
  std::vector<double> kept_history;
  std::vector<double> restored_history;
  chance::Random random(1);
  for (int step = 0; step < 300; ++step) {
    const int action = random.below(12);
    restored = Episode(task, restored.saved(), solver);
    step_or_restart(kept, action, solver, kept_history);
    step_or_restart(restored, action, solver, restored_history);
  }
  EXPECT_EQ(restored_history, kept_history);
}

/// Two boards of 1x2 with a mine, which the first click wins.
class TwoEnvironments : public ::testing::Test {
 protected:
  using Actions = std::array<std::int64_t, 2>;

  TwoEnvironments() {
    environments.seed(1, 5);
    environments.restart(std::array{true, true});
  }

  std::array<Cell, 4> views() {
    std::array<Cell, 4> cells{};
    environments.read_views(cells);
    return cells;
  }

  Environments environments{Task({{1, 2}, 1}, FirstClick::safe, Reward::win, true), 2};
  std::array<double, 2> rewards{};
};

TEST_F(TwoEnvironments, StepTogether) {
  environments.step(Actions{0, 1}, {}, rewards);
  EXPECT_THAT(rewards, ::testing::Each(1));
  EXPECT_THAT(views(), ::testing::ElementsAre(1, -1, -1, 1));
  std::array<std::array<bool, 2>, 4> flags{};
  std::array<double, 4> risks{};
  environments.read_ends(flags[0], flags[1], flags[2]);
  environments.read_risks(risks, flags[3]);
  EXPECT_THAT(flags, ::testing::ElementsAre(::testing::Each(true), ::testing::Each(false), ::testing::Each(true),
                                            ::testing::Each(true)));
  EXPECT_THAT(risks, ::testing::ElementsAre(0, 1, 1, 0));
}

TEST_F(TwoEnvironments, RestartAtTheStepAfterTheirLastWhateverTheAction) {
  const std::string untouched = environments.picture(0);
  environments.step(Actions{0, 1}, {}, rewards);
  EXPECT_NE(environments.picture(0), untouched);
  environments.step(Actions{0, -9}, {}, rewards);
  EXPECT_THAT(rewards, ::testing::Each(0));
  EXPECT_THAT(views(), ::testing::Each(-1));
}

TEST_F(TwoEnvironments, ABadActionChangesNeither) {
  EXPECT_REFUSED(environments.step(Actions{0, 2}, {}, rewards), "from 0 to 1, but environment 1 got 2");
  EXPECT_THAT(views(), ::testing::Each(-1));
}

TEST_F(TwoEnvironments, ACopyPlaysOnAlone) {
  Environments copy = environments;
  copy.step(Actions{0, 1}, {}, rewards);
  EXPECT_THAT(rewards, ::testing::Each(1));
  EXPECT_THAT(views(), ::testing::Each(-1));
}

TEST_F(TwoEnvironments, AreRestoredAsTheyWereSaved) {
  environments.step(Actions{0, 1}, {}, rewards);
  Environments restored(environments.task(), environments.saved());
  std::array<Cell, 4> cells{};
  restored.read_views(cells);
  EXPECT_EQ(cells, views());
  EXPECT_EQ(restored.saved(), environments.saved());
}

constexpr std::size_t many = 2000;

Environments& busy_environments() {
  static Environments environments(Task({{60, 60}, 600}, FirstClick::opening, Reward::win, true), many);
  return environments;
}

TEST(Environments, RefuseACallThatComesDuringAnother) {
  const Workers meddling{1, [] { busy_environments().seed(0, 1); }};
  std::vector<double> rewards(many);
  EXPECT_REFUSED(busy_environments().step(std::vector<std::int64_t>(many), meddling, rewards), "in use");
}

}  // namespace

}  // namespace minesweeper::learning
