#include "trainer/fit.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

#include "trainer/learner.hpp"

namespace minesweeper::trainer {
namespace {

// Neighbouring lessons share a layout, so in a run of them much of its luck cancels out of their differences.
constexpr std::size_t run_length = 8;
constexpr std::size_t runs_a_step = 32;
constexpr std::size_t guesses_a_step = 48;

/// A short warm-up, then a straight fall.
float rate_at(std::size_t step, std::size_t steps) {
  return std::min(1.0F, static_cast<float>(step + 1) / 200) *
         (1.005F - static_cast<float>(step) / static_cast<float>(steps));
}

template <std::size_t Size>
void scatter(Floats<Size>& weights, float width, chance::Random& random) {
  for (float& weight : weights) {
    weight = width * static_cast<float>(random.unit() - 0.5);
  }
}

template <class Pupil>
void scale_input(Pupil& net, std::size_t input, const std::vector<typename Pupil::Input>& samples) {
  double sum = 0;
  double squares = 0;
  for (const auto& sample : samples) {
    sum += sample[input];
    squares += sample[input] * sample[input];
  }
  const double count = std::max(1.0, static_cast<double>(samples.size()));
  const double mean = sum / count;
  net.mean[input] = static_cast<float>(mean);
  net.scale[input] = static_cast<float>(1 / std::sqrt(std::max(squares / count - mean * mean, 0.0) + 1e-4));
}

template <class Pupil>
void start_net(Pupil& net, const std::vector<typename Pupil::Input>& samples, chance::Random& random) {
  auto& weights = net.weights;
  for (std::size_t input = 0; input < net.mean.size(); ++input) {
    scale_input(net, input, samples);
    scatter(weights.first[input], 2 / std::sqrt(static_cast<float>(weights.first.size())), random);
  }
  for (auto& row : weights.second) {
    scatter(row, 3 / std::sqrt(static_cast<float>(weights.second.size())), random);
  }
  scatter(weights.output, 0.2F, random);
}

// A stuck position's target is a searched value, with next to no luck in it.
float weight_of(const ValueLesson& lesson) { return lesson.weight * (1 + 1.5F * lesson.features.safe.stuck); }

float miss_on(const ValueLesson& lesson, float output) {
  return std::min(1.6F, Nets::win_chance(output, lesson.features)) - lesson.target;
}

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

void start_nets(Nets& nets, const Lessons& lessons, chance::Random& random) {
  std::vector<ValueNet::Input> positions(lessons.value.size());
  std::ranges::transform(lessons.value, positions.begin(),
                         [](const ValueLesson& lesson) { return inputs_of(lesson.features); });
  start_net(nets.value, positions, random);
  std::vector<RankNet::Input> squares;
  for (const RankLesson& lesson : lessons.rank) {
    std::ranges::transform(lesson, std::back_inserter(squares),
                           [](const RankedSquare& square) { return inputs_of(square.features); });
  }
  start_net(nets.rank, squares, random);
}

void fit_value(ValueNet& net, std::span<const ValueLesson> lessons, int passes, chance::Random random) {
  Learner learner(net);
  ValueNet::Activity activity{};
  const auto study = [&](const ValueLesson& lesson) {
    learner.blame(activity, weight_of(lesson) * miss_on(lesson, net.run(inputs_of(lesson.features), activity)));
  };
  const std::size_t steps = lessons.size() / (run_length * runs_a_step) * passes;
  for (std::size_t step = 0; step < steps; ++step) {
    for (std::size_t run = 0; run < runs_a_step; ++run) {
      std::ranges::for_each(lessons.subspan(random.below(static_cast<int>(lessons.size() - run_length)), run_length),
                            study);
    }
    learner.step(0.0008F * rate_at(step, steps), 0.01F);
  }
}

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

double value_error(const ValueNet& net, std::span<const ValueLesson> lessons) {
  double squares = 0;
  double weights = 1e-9;
  for (const ValueLesson& lesson : lessons) {
    const double miss = miss_on(lesson, net(inputs_of(lesson.features)));
    squares += weight_of(lesson) * miss * miss;
    weights += weight_of(lesson);
  }
  return std::sqrt(squares / weights);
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
