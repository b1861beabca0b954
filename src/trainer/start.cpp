#include "trainer/start.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace minesweeper::trainer {
namespace {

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
void start_first_layer(Pupil& net, const std::vector<typename Pupil::Input>& samples, chance::Random& random) {
  for (std::size_t input = 0; input < net.mean.size(); ++input) {
    scale_input(net, input, samples);
    scatter(net.weights.first[input], 2 / std::sqrt(static_cast<float>(net.mean.size())), random);
  }
}

template <class Pupil>
void start_net(Pupil& net, const std::vector<typename Pupil::Input>& samples, chance::Random& random) {
  auto& weights = net.weights;
  start_first_layer(net, samples, random);
  for (auto& row : weights.second) {
    scatter(row, 3 / std::sqrt(static_cast<float>(weights.second.size())), random);
  }
  scatter(weights.output, 0.2F, random);
}

void start_pool(Pool& pool, const Lessons& lessons, std::vector<SquareTraits> Description::*squares,
                chance::Random& random) {
  std::vector<Pool::Input> samples;
  for (const ValueLesson& lesson : lessons.value) {
    std::ranges::transform(lesson.position.*squares, std::back_inserter(samples), inputs_of<SquareTraits>);
  }
  start_first_layer(pool, samples, random);
}

}  // namespace

void start_nets(Nets& nets, const Lessons& lessons, chance::Random& random) {
  start_pool(nets.value.safe_squares, lessons, &Description::safe_squares, random);
  start_pool(nets.value.guesses, lessons, &Description::guesses, random);
  std::vector<ValueNet::Trunk::Input> positions(lessons.value.size());
  std::ranges::transform(lessons.value, positions.begin(),
                         [&](const ValueLesson& lesson) { return nets.value.trunk_input(lesson.position); });
  start_net(nets.value.trunk, positions, random);
  std::vector<RankNet::Input> squares;
  for (const RankLesson& lesson : lessons.rank) {
    std::ranges::transform(lesson, std::back_inserter(squares),
                           [](const RankedSquare& square) { return inputs_of(square.features); });
  }
  start_net(nets.rank, squares, random);
}

}  // namespace minesweeper::trainer
