#include "trainer/fit.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <numbers>
#include <vector>

#include "trainer/adam.hpp"

namespace minesweeper::trainer {
namespace {

template <std::size_t Size>
void randomise(Floats<Size>& weights, float width, chance::Random& random) {
  for (float& weight : weights) {
    weight = width * static_cast<float>(random.unit() - 0.5);
  }
}

template <class Net>
void standardise_input(Net& net, std::size_t input, const std::vector<typename Net::Input>& rows) {
  double sum = 0;
  double squares = 0;
  for (const auto& row : rows) {
    sum += row[input];
    squares += row[input] * row[input];
  }
  const double count = std::max(1.0, static_cast<double>(rows.size()));
  const double mean = sum / count;
  net.mean[input] = static_cast<float>(mean);
  net.scale[input] = static_cast<float>(1 / std::sqrt(std::max(squares / count - mean * mean, 0.0) + 1e-4));
}

template <class Net>
void initialise_first_layer(Net& net, const std::vector<typename Net::Input>& rows, chance::Random& random) {
  for (std::size_t input = 0; input < net.mean.size(); ++input) {
    standardise_input(net, input, rows);
    randomise(net.weights.first[input], 2 / std::sqrt(static_cast<float>(net.mean.size())), random);
  }
}

template <class Net>
void initialise_mlp(Net& net, const std::vector<typename Net::Input>& rows, chance::Random& random) {
  auto& weights = net.weights;
  initialise_first_layer(net, rows, random);
  for (auto& row : weights.second) {
    randomise(row, 3 / std::sqrt(static_cast<float>(weights.second.size())), random);
  }
  randomise(weights.output, 0.2F, random);
}

void initialise_encoder(SetEncoder& encoder, const Samples& samples,
                        std::vector<SquareFeatures> ValueFeatures::*squares, chance::Random& random) {
  std::vector<SetEncoder::Input> rows;
  for (const ValueSample& sample : samples.value) {
    std::ranges::transform(sample.features.*squares, std::back_inserter(rows), inputs_of<SquareFeatures>);
  }
  initialise_first_layer(encoder, rows, random);
}

/// `add_rows(sample, rows)` adds the inputs that a sample has.
template <class Net, class List, class AddRows>
void initialise_from(Net& net, const List& samples, chance::Random& random, AddRows add_rows) {
  std::vector<typename Net::Input> rows;
  for (const auto& sample : samples) {
    add_rows(sample, rows);
  }
  initialise_mlp(net, rows, random);
}

// Neighbouring value samples share a layout, so in a run of them much of its noise cancels out of their differences.
constexpr std::size_t run_length = 8;
constexpr int runs_a_batch = 8;
constexpr int choices_a_batch = 24;
constexpr int guide_samples_a_batch = 64;

template <class List>
std::size_t any_index(const List& samples, chance::Random& random) {
  return random.below(static_cast<int>(samples.size()));
}

// A stuck position's target is a searched value, with next to no noise in it.
float weight_of(const ValueSample& sample) { return sample.weight * (1 + 1.5F * sample.features.position.safe.stuck); }

/// The value net's forward pass on one sample.
struct Prediction {
  Prediction(const ValueNet& net, const ValueSample& given) : sample(&given) {
    const float output = net.head.forward(net.head_input(given.features), activations);
    error = std::min(1.6F, Nets::win_chance(output, given.features.position)) - given.target;
  }

  const ValueSample* sample;
  ValueNet::Head::Activations activations;
  float error;
};

/// The same on every outcome of a square, and the error that they add up to in its chance to win.
struct SquarePrediction {
  SquarePrediction(const ValueNet& net, const SearchedSquare& square) {
    outcomes.reserve(square.outcomes.size());
    for (const ValueSample& outcome : square.outcomes) {
      error += outcome.weight * outcomes.emplace_back(net, outcome).error;
    }
  }

  std::vector<Prediction> outcomes;
  float error = 0;
};

void backward_square(const SquarePrediction& square, float mean_error, float weight, ValueBackprop& backprop) {
  // A searched value has less noise in it than a played one, and counts for more.
  constexpr float weight_of_search = 3;
  // An error that all the squares share changes no move, so the error relative to it counts this many times more.
  constexpr float weight_of_order = 30;
  constexpr float clip = 0.02F;
  const float relative_error = std::clamp(square.error - mean_error, -clip, clip);
  for (const auto& [sample, activations, error] : square.outcomes) {
    const float delta = weight_of_search * weight * sample->weight * (error + weight_of_order * relative_error);
    backprop.backward(sample->features, activations, delta);
  }
}

void softmax(std::span<float> scores) {
  const float top = std::ranges::max(scores);
  float sum = 0;
  for (float& score : scores) {
    sum += score = rough_exp2(std::max(-40.0F, std::numbers::log2e_v<float> * (score - top)));
  }
  for (float& score : scores) {
    score /= sum;
  }
}

void backward_value_run(const ValueNet& net, const std::deque<ValueSample>& samples, std::size_t first,
                        ValueBackprop& backprop) {
  for (std::size_t next = first; next < std::min(first + run_length, samples.size()); ++next) {
    backward_value_loss(net, samples[next], backprop);
  }
}

void backward_value_batch(const ValueNet& net, const std::deque<ValueSample>& samples, chance::Random& random,
                          ValueBackprop& backprop) {
  for (int run = 0; run < runs_a_batch && !samples.empty(); ++run) {
    backward_value_run(net, samples, any_index(samples, random), backprop);
  }
}

void backward_choice_batch(const ValueNet& net, const std::deque<ChoiceSample>& samples, chance::Random& random,
                           ValueBackprop& backprop) {
  for (int done = 0; done < choices_a_batch && !samples.empty(); ++done) {
    backward_choice_loss(net, samples[any_index(samples, random)], backprop);
  }
}

template <class Features>
float best_chance(const Ranking<Features>& ranking) {
  return std::ranges::max_element(ranking, {}, &RankedSquare<Features>::win_chance)->win_chance;
}

template <class Features>
float expected_chance(const Ranking<Features>& ranking, const std::vector<float>& probabilities) {
  float sum = 0;
  for (std::size_t index = 0; index < ranking.size(); ++index) {
    sum += probabilities[index] * ranking[index].win_chance;
  }
  return sum;
}

template <class Net, class Features>
void backward_ranking(const Net& net, const Ranking<Features>& ranking, float weight_of_regret,
                      MlpBackprop<Net>& backprop) {
  const float best = best_chance(ranking);
  std::vector<typename Net::Activations> activations(ranking.size());
  std::vector<float> predicted(ranking.size());
  std::vector<float> wanted(ranking.size());
  for (std::size_t index = 0; index < ranking.size(); ++index) {
    const Features& features = ranking[index].features;
    predicted[index] = Nets::score(net.forward(features, activations[index]), features);
    wanted[index] = Nets::points_of_the_best * ranking[index].win_chance / best;
  }
  softmax(predicted);
  softmax(wanted);
  const float expected = expected_chance(ranking, predicted);
  for (std::size_t index = 0; index < ranking.size(); ++index) {
    const float regret_slope = 4 * predicted[index] * (expected - ranking[index].win_chance);
    backprop.backward(activations[index], best * (predicted[index] - wanted[index]) + weight_of_regret * regret_slope);
  }
}

// The cap keeps one wild estimate from swamping a minibatch.
template <class Net, class Features>
void backward_amount(const Net& net, const AmountSample<Features>& sample, MlpBackprop<Net>& backprop) {
  typename Net::Activations activations;
  const float expected = Nets::expected(net.forward(sample.features, activations), sample.features);
  backprop.backward(activations, std::min(1.0F, expected) - sample.amount);
}

template <class Net, class List>
void backward_batch(const Net& net, const List& samples, chance::Random& random, MlpBackprop<Net>& backprop) {
  for (int done = 0; done < guide_samples_a_batch; ++done) {
    backward_loss(net, samples[any_index(samples, random)], backprop);
  }
}

template <class Net, class List>
void fit_guide(Net& net, const List& samples, Descent descent, chance::Random& random) {
  Adam<typename Net::Weights> adam;
  for (int step = 0; step < descent.steps && !samples.empty(); ++step) {
    MlpBackprop<Net> backprop(net);
    backward_batch(net, samples, random, backprop);
    adam.step(net.weights, backprop.gradient(), 0.003F * descent.rate * rate_at(step, descent.steps), 0.02F);
  }
}

}  // namespace

void initialise(Nets& nets, const Samples& samples, chance::Random& random) {
  initialise_encoder(nets.value.safe_squares, samples, &ValueFeatures::safe_squares, random);
  initialise_encoder(nets.value.guesses, samples, &ValueFeatures::guesses, random);
  initialise_from(nets.value.head, samples.value, random, [&](const ValueSample& sample, auto& rows) {
    rows.push_back(nets.value.head_input(sample.features));
  });
  const auto add_own = [](const auto& sample, auto& rows) { rows.push_back(inputs_of(sample.features)); };
  const auto add_squares = [&](const auto& ranking, auto& rows) {
    for (const auto& square : ranking) {
      add_own(square, rows);
    }
  };
  initialise_from(nets.screen, samples.screen, random, add_squares);
  initialise_from(nets.rank, samples.rank, random, add_squares);
  initialise_from(nets.regret, samples.regret, random, add_own);
  // Its own samples come only with the deep search.
  initialise_from(nets.uncertainty, samples.value, random, [](const ValueSample& sample, auto& rows) {
    rows.push_back(inputs_of(LeafFeatures{sample.features.position, sample.target}));
  });
}

void backward_value_loss(const ValueNet& net, const ValueSample& sample, ValueBackprop& backprop) {
  const Prediction prediction(net, sample);
  backprop.backward(sample.features, prediction.activations, weight_of(sample) * prediction.error);
}

void backward_choice_loss(const ValueNet& net, const ChoiceSample& sample, ValueBackprop& backprop) {
  std::vector<SquarePrediction> squares;
  squares.reserve(sample.squares.size());
  float errors = 0;
  for (const SearchedSquare& square : sample.squares) {
    errors += squares.emplace_back(net, square).error;
  }
  for (const SquarePrediction& square : squares) {
    backward_square(square, errors / static_cast<float>(squares.size()), sample.weight, backprop);
  }
}

void backward_loss(const ScreenNet& net, const Ranking<GlanceFeatures>& sample, MlpBackprop<ScreenNet>& backprop) {
  backward_ranking(net, sample, 0, backprop);
}

void backward_loss(const RankNet& net, const Ranking<RankFeatures>& sample, MlpBackprop<RankNet>& backprop) {
  backward_ranking(net, sample, 100, backprop);
}

void backward_loss(const RegretNet& net, const AmountSample<RivalFeatures>& sample, MlpBackprop<RegretNet>& backprop) {
  backward_amount(net, sample, backprop);
}

void backward_loss(const UncertaintyNet& net, const AmountSample<LeafFeatures>& sample,
                   MlpBackprop<UncertaintyNet>& backprop) {
  backward_amount(net, sample, backprop);
}

void fit_value(ValueNet& net, const Samples& samples, Descent descent, chance::Random random) {
  constexpr float decay = 0.01F;
  Adam<ValueNet::Head::Weights> head;
  Adam<SetEncoder::Weights> safe_squares;
  Adam<SetEncoder::Weights> guesses;
  for (int step = 0; step < descent.steps; ++step) {
    ValueBackprop backprop(net);
    backward_value_batch(net, samples.value, random, backprop);
    backward_choice_batch(net, samples.choice, random, backprop);
    const float rate = 0.001F * descent.rate * rate_at(step, descent.steps);
    head.step(net.head.weights, backprop.head.gradient(), rate, decay);
    safe_squares.step(net.safe_squares.weights, backprop.safe_squares.gradient(), rate, decay);
    guesses.step(net.guesses.weights, backprop.guesses.gradient(), rate, decay);
  }
}

void fit_guides(Nets& nets, const Samples& samples, Descent descent, chance::Random random) {
  fit_guide(nets.screen, samples.screen, {descent.steps / 12, descent.rate}, random);
  fit_guide(nets.rank, samples.rank, {descent.steps * 2 / 3, descent.rate}, random);
  fit_guide(nets.regret, samples.regret, {descent.steps / 3, descent.rate}, random);
  fit_guide(nets.uncertainty, samples.uncertainty, {descent.steps / 2, descent.rate}, random);
}

double value_error(const ValueNet& net, const std::deque<ValueSample>& samples) {
  double squares = 0;
  double weights = 1e-9;
  for (const ValueSample& sample : samples) {
    const double error = Prediction(net, sample).error;
    squares += weight_of(sample) * error * error;
    weights += weight_of(sample);
  }
  return std::sqrt(squares / weights);
}

double choice_regret(const ValueNet& net, const std::deque<ChoiceSample>& samples) {
  const auto estimate = [&](const SearchedSquare& square) {
    return square.win_chance + SquarePrediction(net, square).error;
  };
  double regret = 0;
  for (const ChoiceSample& sample : samples) {
    regret += sample.squares.front().win_chance - std::ranges::max_element(sample.squares, {}, estimate)->win_chance;
  }
  return regret / std::max(1.0, static_cast<double>(samples.size()));
}

double rank_regret(const RankNet& net, const std::deque<Ranking<RankFeatures>>& samples) {
  const auto score = [&](const RankedSquare<RankFeatures>& square) {
    return Nets::score(net(square.features), square.features);
  };
  double regret = 0;
  for (const Ranking<RankFeatures>& sample : samples) {
    regret += best_chance(sample) - std::ranges::max_element(sample, {}, score)->win_chance;
  }
  return regret / std::max(1.0, static_cast<double>(samples.size()));
}

}  // namespace minesweeper::trainer
