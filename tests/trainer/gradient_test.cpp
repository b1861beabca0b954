// Adam divides out the scale of a gradient, so nets still learn from a wrong one. These tests therefore write each loss
// out again, and compare its finite differences with what back-propagation gives.

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <vector>

#include "trainer/adam.hpp"
#include "trainer/fit.hpp"

namespace minesweeper::trainer {
namespace {

/// Nets and samples of random numbers.
class TheGradient : public ::testing::Test {
 protected:
  TheGradient() {
    value.safe_squares.scale = any<SetEncoder::Input>(0.5F, 1.5F);
    value.guesses.scale = any<SetEncoder::Input>(0.5F, 1.5F);
    value.head.scale = any<ValueNet::Head::Input>(0.5F, 1.5F);
    // Keeps the estimates below the cap on the chance to win.
    value.head.weights.output_bias -= 1.5F + value(any_position());
  }

  float any_number(float least = 0, float most = 1) {
    return least + (most - least) * static_cast<float>(random.unit());
  }

  template <class Numbers>
  Numbers any(float least = 0, float most = 1) {
    Floats<input_count<Numbers>> numbers{};
    std::ranges::generate(numbers, [&] { return any_number(least, most); });
    return std::bit_cast<Numbers>(numbers);
  }

  template <class Item, class Make>
  static std::vector<Item> several(int count, Make make) {
    std::vector<Item> items(count);
    std::ranges::generate(items, make);
    return items;
  }

  ValueFeatures any_position() {
    const auto square = [this] { return any<SquareFeatures>(); };
    return {any<PositionFeatures>(), several<SquareFeatures>(2, square), several<SquareFeatures>(3, square)};
  }

  [[nodiscard]] double chance_of(const ValueSample& sample) const {
    return std::exp2(static_cast<double>(value(sample.features)) - sample.features.position.traps.cost);
  }

  [[nodiscard]] double poisson_loss(const ValueSample& sample) const {
    const double chance = chance_of(sample);
    return (chance - sample.target * std::log(chance)) / std::numbers::ln2;
  }

  /// The distance between the gradient and the finite differences, as a share of its size, at a few of one kind of
  /// weights. A step may cross the kink of a ReLU, so the nearer of the two one-sided differences counts.
  template <class Kind, class Loss>
  double mismatch(Kind& weights, const Kind& gradient, Loss loss) {
    constexpr float step = 0x1p-11F;
    const auto original = inputs_of(weights);
    const auto loss_after = [&](int index, float change) {
      auto changed = original;
      changed[index] += change;
      weights = std::bit_cast<Kind>(changed);
      return loss();
    };
    const double unchanged = loss();
    double distance = 0;
    double size = 0;
    for (int trial = 0; trial < 8; ++trial) {
      const int index = random.below(static_cast<int>(original.size()));
      const double slope = inputs_of(gradient)[index];
      const double above = (loss_after(index, step) - unchanged) / step;
      const double below = (unchanged - loss_after(index, -step)) / step;
      distance = std::hypot(distance, std::min(std::abs(above - slope), std::abs(below - slope)));
      size = std::hypot(size, slope);
    }
    weights = std::bit_cast<Kind>(original);
    return distance / size;
  }

  template <class Weights, class Loss>
  void expect_first_layer_to_match(Weights& weights, const Weights& gradient, Loss loss) {
    EXPECT_LT(mismatch(weights.first, gradient.first, loss), tolerance);
    EXPECT_LT(mismatch(weights.first_bias, gradient.first_bias, loss), tolerance);
  }

  template <class Weights, class Loss>
  void expect_mlp_to_match(Weights& weights, const Weights& gradient, Loss loss) {
    expect_first_layer_to_match(weights, gradient, loss);
    EXPECT_LT(mismatch(weights.second, gradient.second, loss), tolerance);
    EXPECT_LT(mismatch(weights.second_bias, gradient.second_bias, loss), tolerance);
    EXPECT_LT(mismatch(weights.output, gradient.output, loss), tolerance);
    EXPECT_LT(mismatch(weights.skip, gradient.skip, loss), tolerance);
  }

  template <class Loss>
  void expect_value_net_to_match(ValueBackprop& backprop, Loss loss) {
    const ValueNet::Head::Weights& head = backprop.head.gradient();
    expect_mlp_to_match(value.head.weights, head, loss);
    expect_first_layer_to_match(value.safe_squares.weights, backprop.safe_squares.gradient(), loss);
    expect_first_layer_to_match(value.guesses.weights, backprop.guesses.gradient(), loss);
    Floats<1> bias{value.head.weights.output_bias};
    const auto loss_with_bias = [&] {
      value.head.weights.output_bias = bias[0];
      return loss();
    };
    EXPECT_LT(mismatch(bias, {head.output_bias}, loss_with_bias), tolerance);
  }

  static constexpr double tolerance = 0.02;
  /// One more than a block of back-propagation holds.
  static constexpr int sample_count = 33;

  chance::Random random{1};
  ValueNet value = any<ValueNet>(-0.15F, 0.15F);
};

TEST_F(TheGradient, OfTheValueLossMatchesItsFiniteDifferences) {
  const auto samples = several<ValueSample>(sample_count, [this] {
    return ValueSample{any_position(), any_number(), any_number()};
  });
  ValueBackprop backprop(value);
  for (const ValueSample& sample : samples) {
    backward_value_loss(value, sample, backprop);
  }
  expect_value_net_to_match(backprop, [&] {
    double loss = 0;
    for (const ValueSample& sample : samples) {
      loss += sample.weight * (1 + 1.5 * sample.features.position.safe.stuck) * poisson_loss(sample);
    }
    return loss;
  });
}

/// Three squares whose errors differ from their mean by 0.01, 0.03 and -0.04. The last two are past the clip.
class TheGradientOfAChoice : public TheGradient {
 protected:
  SearchedSquare square_with_error(double error) {
    SearchedSquare square{.outcomes = {{any_position(), 0, 0.5F}, {any_position(), 0, 0.3F}}};
    for (ValueSample& outcome : square.outcomes) {
      outcome.target = static_cast<float>(chance_of(outcome) - error / 0.8);
    }
    return square;
  }

  [[nodiscard]] double loss_of(const SearchedSquare& square, double relative_error) const {
    double loss = 0;
    for (const ValueSample& outcome : square.outcomes) {
      loss +=
          3 * choice.weight * outcome.weight * (poisson_loss(outcome) + 30 * relative_error * value(outcome.features));
    }
    return loss;
  }

  ChoiceSample choice{{square_with_error(0.21), square_with_error(0.23), square_with_error(0.16)}, 0.7F};
};

TEST_F(TheGradientOfAChoice, MatchesTheFiniteDifferencesOfItsLoss) {
  ValueBackprop backprop(value);
  backward_choice_loss(value, choice, backprop);
  expect_value_net_to_match(backprop, [this] {
    return loss_of(choice.squares[0], 0.01) + loss_of(choice.squares[1], 0.02) + loss_of(choice.squares[2], -0.02);
  });
}

class TheGradientOfAGuide : public TheGradient {
 protected:
  template <class Net>
  Net any_net() {
    Net net = any<Net>(-0.15F, 0.15F);
    net.scale = any<typename Net::Input>(0.5F, 1.5F);
    return net;
  }

  template <class Net, class Sample, class Loss>
  void expect_to_match(const std::vector<Sample>& samples, Loss loss_of) {
    Net net = any_net<Net>();
    MlpBackprop<Net> backprop(net);
    for (const Sample& sample : samples) {
      backward_loss(net, sample, backprop);
    }
    expect_mlp_to_match(net.weights, backprop.gradient(), [&] {
      double loss = 0;
      for (const Sample& sample : samples) {
        loss += loss_of(net, sample);
      }
      return loss;
    });
  }

  /// The first square of each is the best. The risks lie close together, so that each square has a chance.
  template <class Features>
  std::vector<Ranking<Features>> any_rankings() {
    const auto square = [this](float win_chance) {
      RankedSquare<Features> ranked{any<Features>(), win_chance};
      risks_of(ranked.features).adjusted_risk = any_number(0.1F, 0.13F);
      return ranked;
    };
    return several<Ranking<Features>>(sample_count / 3, [&] {
      return Ranking<Features>{square(0.5F), square(any_number(0.49F, 0.5F)), square(any_number(0.49F, 0.5F))};
    });
  }
  static RiskFeatures& risks_of(GlanceFeatures& features) { return features.risks; }
  static RiskFeatures& risks_of(RankFeatures& features) { return features.square.risks; }

  template <class Features>
  std::vector<AmountSample<Features>> any_amounts() {
    return several<AmountSample<Features>>(sample_count, [this] {
      return AmountSample<Features>{any<Features>(), any_number(0, 0.05F)};
    });
  }

  static auto ranking_loss(double weight_of_regret) {
    return [=](const auto& net, const auto& ranking) {
      double exponentials = 0;
      double regrets = 0;
      double wanted_exponentials = 0;
      double wanted_scores = 0;
      for (const auto& [features, win_chance] : ranking) {
        const double score = 4.0 * net(features) + Nets::score(0, features);
        const double wanted = std::exp(150.0 * win_chance / 0.5);
        exponentials += std::exp(score);
        regrets += std::exp(score) * (0.5 - win_chance);
        wanted_exponentials += wanted;
        wanted_scores += wanted * score;
      }
      const double cross_entropy = std::log(exponentials) - wanted_scores / wanted_exponentials;
      return 0.5 * cross_entropy / 4 + weight_of_regret * regrets / exponentials;
    };
  }

  static constexpr auto amount_loss = [](const auto& net, const auto& sample) {
    const double expected = std::exp2(static_cast<double>(net(sample.features))) * Nets::expected(0, sample.features);
    return (expected - sample.amount * std::log(expected)) / std::numbers::ln2;
  };
};

TEST_F(TheGradientOfAGuide, MatchesTheFiniteDifferencesOfTheScreeningLoss) {
  expect_to_match<ScreenNet>(any_rankings<GlanceFeatures>(), ranking_loss(0));
}

TEST_F(TheGradientOfAGuide, MatchesTheFiniteDifferencesOfTheRankingLoss) {
  expect_to_match<RankNet>(any_rankings<RankFeatures>(), ranking_loss(100));
}

TEST_F(TheGradientOfAGuide, MatchesTheFiniteDifferencesOfThePoissonLosses) {
  expect_to_match<RegretNet>(any_amounts<RivalFeatures>(), amount_loss);
  expect_to_match<UncertaintyNet>(any_amounts<LeafFeatures>(), amount_loss);
}

TEST_F(TheGradient, HasTheSameBitsWithAndWithoutWideVectors) {
  const auto vector = any<RankNet::Input>();
  const auto rank = any<RankNet>();
  Floats<96> plain{};
  Floats<96> widest{};
  add_plain_product(plain, vector, rank.weights.first);
  add_matrix_product(widest, vector, rank.weights.first);
  EXPECT_EQ(plain, widest);
}

TEST(Adam, FirstStepsATenthOfTheRateAgainstAGradientOfAnySizeAndDecaysTheWeights) {
  Floats<3> weights{0, 0, 2};
  Adam<Floats<3>>().step(weights, {100, -0.1F, 0}, 0.5F, 0.01F);
  EXPECT_NEAR(weights[0], -0.05, 1e-5);
  EXPECT_NEAR(weights[1], 0.05, 1e-5);
  EXPECT_NEAR(weights[2], 2 * (1 - 0.5 * 0.01), 1e-5);
}

}  // namespace
}  // namespace minesweeper::trainer
