#include "trainer/fit_rank.hpp"

#include <algorithm>
#include <numbers>

#include "trainer/learner.hpp"

namespace minesweeper::trainer {
namespace {

constexpr std::size_t guesses_a_step = 48;

/// Turns scores into shares that sum to 1, each point being a factor of e.
void soften(std::span<float> scores) {
  const float top = std::ranges::max(scores);
  float sum = 0;
  for (float& score : scores) {
    sum += score = rough_exp2(std::max(-40.0F, std::numbers::log2e_v<float> * (score - top)));
  }
  for (float& score : scores) {
    score /= sum;
  }
}

/// The cross-entropy gradient between the net's order of some squares and their searched order.
template <class RankLearner>
void blame_order(RankLearner& learner, const RankNet& net, const RankLesson& lesson) {
  constexpr std::size_t most_squares = 8;
  constexpr float points_of_the_best = 150;
  const std::size_t count = std::min(lesson.size(), most_squares);
  std::array<RankNet::Activity, most_squares> activities{};
  Floats<most_squares> given{};
  Floats<most_squares> wanted{};
  for (std::size_t index = 0; index < count; ++index) {
    const SquareFeatures& features = lesson[index].features;
    given[index] = Nets::rank_score(net.run(inputs_of(features), activities[index]), features);
    wanted[index] = points_of_the_best * lesson[index].worth;
  }
  soften(std::span(given).first(count));
  soften(std::span(wanted).first(count));
  for (std::size_t index = 0; index < count; ++index) {
    learner.blame(activities[index], given[index] - wanted[index]);
  }
}

}  // namespace

void fit_rank(RankNet& net, std::span<const RankLesson> lessons, int passes, chance::Random random) {
  Learner learner(net);
  // Its lessons are few and quick, so it can afford more passes in the time that the value net takes.
  const std::size_t steps = 3 * lessons.size() * passes / guesses_a_step;
  for (std::size_t step = 0; step < steps; ++step) {
    for (std::size_t guess = 0; guess < guesses_a_step; ++guess) {
      blame_order(learner, net, lessons[random.below(static_cast<int>(lessons.size()))]);
    }
    learner.step(0.003F * rate_at(step, steps), 0.005F);
  }
}

double rank_regret(const RankNet& net, std::span<const RankLesson> lessons) {
  const auto score = [&](const RankedSquare& square) {
    return Nets::rank_score(net(inputs_of(square.features)), square.features);
  };
  double regret = 0;
  for (const RankLesson& lesson : lessons) {
    regret += 1 - std::ranges::max_element(lesson, {}, score)->worth;
  }
  return regret / std::max(1.0, static_cast<double>(lessons.size()));
}

}  // namespace minesweeper::trainer
