#include "trainer/trainer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>

#include "helpers/workspace.hpp"
#include "trainer/fit.hpp"

namespace minesweeper::trainer {
namespace {

using minesweeper::testing::text_of_file;

std::string weights_after_a_round(std::uint64_t seed) {
  const auto trainer = std::make_unique<Trainer>(seed);
  trainer->train({.games = 3, .descent = {12}});
  return weights_text(trainer->nets, "");
}

TEST(Training, GivesTheSameWeightsFromTheSameSeed) {
  const std::string weights = weights_after_a_round(1);
  EXPECT_EQ(weights, weights_after_a_round(1));
  EXPECT_NE(weights, weights_after_a_round(2));
}

/// Untrained nets, and samples from the play of the trained ones.
class UntrainedNets : public ::testing::Test {
 protected:
  void make_samples(int games, double deep) {
    trainer->nets = trained_nets();
    samples = trainer->play(games, deep);
    nets = {};
    initialise(nets, samples, random);
  }

  std::unique_ptr<Trainer> trainer = std::make_unique<Trainer>(4);
  Nets& nets = trainer->nets;
  Samples samples;
  chance::Random random{1};
};

TEST_F(UntrainedNets, ComeCloserToTheirSamples) {
  make_samples(20, 0);
  const double error = value_error(nets.value, samples.value);
  const double regret = rank_regret(nets.rank, samples.rank);
  fit_value(nets.value, samples, {200}, random);
  fit_guides(nets, samples, {60}, random);
  EXPECT_LT(value_error(nets.value, samples.value), 0.8 * error);
  EXPECT_LT(rank_regret(nets.rank, samples.rank), regret);
  EXPECT_TRUE(samples.choice.empty());
}

TEST_F(UntrainedNets, LearnToChooseAsTheDeepSearchDoes) {
  make_samples(12, 1);
  const double regret = choice_regret(nets.value, samples.choice);
  fit_value(nets.value, samples, {240}, random);
  EXPECT_LT(choice_regret(nets.value, samples.choice), 0.5 * regret);
}

TEST_F(UntrainedNets, LearnHowFarASearchMovesALeafsValue) {
  make_samples(4, 1);
  const auto error = [this] {
    double sum = 0;
    for (const auto& [features, amount] : samples.uncertainty) {
      sum += std::pow(nets.expected_change(features) - amount, 2);
    }
    return sum;
  };
  const double untrained = error();
  fit_guides(nets, {{}, {}, {}, {}, {}, samples.uncertainty}, {200}, random);
  EXPECT_LT(error(), 0.9 * untrained);
}

TEST_F(UntrainedNets, ImproveBothEncoders) {
  make_samples(20, 0);
  fit_value(nets.value, samples, {100}, random);
  const ValueNet before = nets.value;
  fit_value(nets.value, samples, {100}, random);
  const auto error_with_only = [&](SetEncoder ValueNet::*encoder) {
    ValueNet mixed = before;
    mixed.*encoder = nets.value.*encoder;
    return value_error(mixed, samples.value);
  };
  EXPECT_LT(error_with_only(&ValueNet::safe_squares), value_error(before, samples.value));
  EXPECT_LT(error_with_only(&ValueNet::guesses), value_error(before, samples.value));
}

TEST(TheSchedule, SharesOutEveryGameWithTheDeepSearchesLast) {
  const std::vector<Iteration> iterations = schedule(12'345);
  int games = 0;
  for (const Iteration& iteration : iterations) {
    games += iteration.games;
  }
  EXPECT_EQ(games, 12'345);
  EXPECT_TRUE(std::ranges::is_sorted(iterations, {}, &Iteration::deep));
}

TEST(TheReleasedWeights, AreAFileAsTheTrainerWritesItByDefault) {
  EXPECT_EQ(text_of_file(MINESWEEPER_SOURCE_DIR "/src/bot/net/weights.inc"),
            weights_text(trained_nets(), "trainer --seed 1 --games " + std::to_string(released_games) + " FILE"));
}

}  // namespace
}  // namespace minesweeper::trainer
