#pragma once
// The bot's neural nets, for inference. Each reads a struct of features as an array of floats, which it first
// standardises. Three judge squares and positions:
//
// - `Nets::score` scores one square as a guess: a penalty for its adjusted risk, plus the output of an `Mlp`. That is
//   the small screening net, which reads a glance at the square, or the large ranking net.
// - `Nets::win_chance` estimates the chance to win from a position. One `SetEncoder` sums up its safe squares and
//   another its likeliest guesses. The head, an `Mlp`, reads both sums and the features of the position. Its output is
//   log2 of a factor on the chance to survive the traps.
//
// Two say where a search would pay:
//
// - `Nets::expected_regret` is the chance to win that is lost by playing the ranking net's best square without a look
//   at a given rival.
// - `Nets::expected_change` is how far a position's estimate moves when it is searched one move deeper.
//
// Each net learns the residual of a plain rule, so nets of all zeros play the safest square. `trained_nets` has the
// released weights.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "bot/features/features.hpp"
#include "bot/net/simd.hpp"

namespace minesweeper {

template <class Features>
inline constexpr std::size_t input_count = sizeof(Features) / sizeof(float);

template <class Features>
Floats<input_count<Features>> inputs_of(const Features& features) {
  return std::bit_cast<Floats<input_count<Features>>>(features);
}

/// Fills a net of so many floats up to a whole cache line, so that no load from the next one's matrices straddles two.
template <std::size_t Size>
using Padding = Floats<16 - Size % 16>;

/// A perceptron with two hidden ReLU layers and one output, and a linear skip connection from the inputs to it.
template <std::size_t InputCount, std::size_t FirstCount, std::size_t SecondCount>
struct Mlp {
  using Input = Floats<InputCount>;

  /// What training changes.
  struct Weights {
    Matrix<InputCount, FirstCount> first;
    Floats<FirstCount> first_bias;
    Matrix<FirstCount, SecondCount> second;
    Floats<SecondCount> second_bias;
    Floats<SecondCount> output;
    Input skip;
    float output_bias;
  };

  /// The output of each layer, for back-propagation.
  struct Activations {
    Input scaled;
    Floats<FirstCount> first;
    Floats<SecondCount> second;
    float output;
  };

  // An input is an array or a struct of floats.
  template <class Features>
  float operator()(const Features& input) const {
    Activations activations;
    return forward(input, activations);
  }

  template <class Features>
  float forward(const Features& input, Activations& activations) const {
    forward_all(std::span(&input, 1), std::span(&activations, 1));
    return activations.output;
  }

  /// Several inputs at once, which is quicker.
  template <class Features>
  void forward_all(std::span<const Features> inputs, std::span<Activations> all) const {
    has_wide_lanes() ? forward_wide(inputs, all) : forward_plain(inputs, all);
  }
  template <class Features>
  void forward_plain(std::span<const Features> inputs, std::span<Activations> all) const {
    forward_with<FourLanes>(inputs, all);
  }
  template <class Features>
  MINESWEEPER_WIDE_LANES void forward_wide(std::span<const Features> inputs, std::span<Activations> all) const {
    forward_with<EightLanes>(inputs, all);
  }

  Weights weights;
  /// They bring each input to mean 0 and deviation 1.
  Input mean;
  Input scale;
  Padding<input_count<Weights> + 2 * InputCount> padding;

 private:
  // A first layer that would fill the processor's nearest cache is taken in two parts, each for all the inputs in turn.
  static constexpr std::size_t early_rows = std::min(InputCount, 16'384 / sizeof(Floats<FirstCount>));

  template <std::size_t Size>
  [[gnu::always_inline]] static void rectify(Floats<Size>& layer) {
    for (float& value : layer) {
      value = std::max(value, 0.0F);
    }
  }

  template <class Lanes, class Features>
  [[gnu::always_inline]] void forward_with(std::span<const Features> inputs, std::span<Activations> all) const {
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      start<Lanes>(inputs[index], all[index]);
    }
    for (Activations& activations : all.first(inputs.size())) {
      finish<Lanes>(activations);
    }
  }

  template <class Lanes, class Features>
  [[gnu::always_inline]] void start(const Features& input, Activations& __restrict activations) const {
    activations.scaled = standardised<Lanes>(input, mean, scale);
    activations.first = weights.first_bias;
    add_weighted_rows<Lanes>(activations.first, weights.first, activations.scaled, {0, early_rows});
  }

  template <class Lanes>
  [[gnu::always_inline]] void finish(Activations& __restrict activations) const {
    add_weighted_rows<Lanes>(activations.first, weights.first, activations.scaled, {early_rows, InputCount});
    rectify(activations.first);
    activations.second = weights.second_bias;
    add_weighted_rows<Lanes>(activations.second, weights.second, activations.first);
    rectify(activations.second);
    activations.output =
        weights.output_bias + dot(activations.second, weights.output) + dot(activations.scaled, weights.skip);
  }
};

/// Inputs that wait to go through an `Mlp` together. It keeps its buffers.
template <class Net, class Features>
class Batch {
 public:
  void run(const Net& net) {
    activations_.resize(std::max(activations_.size(), inputs.size()));
    net.template forward_all<Features>(inputs, activations_);
  }
  [[nodiscard]] float output(std::size_t index) const { return activations_[index].output; }

  std::vector<Features> inputs;

 private:
  std::vector<typename Net::Activations> activations_;
};

/// Encodes a set of squares of any size, in any order: one ReLU layer reads each square, and the outputs are summed.
struct SetEncoder {
  static constexpr std::size_t unit_count = 24;
  using Input = Floats<input_count<SquareFeatures>>;
  using Units = Floats<unit_count>;

  struct Weights {
    Matrix<input_count<SquareFeatures>, unit_count> first;
    Units first_bias;
  };

  Units operator()(std::span<const SquareFeatures> squares) const {
    return has_wide_lanes() ? forward_wide(squares) : forward_plain(squares);
  }
  [[nodiscard]] Units forward_plain(std::span<const SquareFeatures> squares) const {
    return forward_with<FourLanes>(squares);
  }
  [[nodiscard]] MINESWEEPER_WIDE_LANES Units forward_wide(std::span<const SquareFeatures> squares) const {
    return forward_with<EightLanes>(squares);
  }

  Weights weights;
  /// They bring each input to mean 0 and deviation 1.
  Input mean;
  Input scale;
  Padding<input_count<Weights> + 2 * input_count<Input>> padding;

 private:
  template <class Lanes>
  [[nodiscard, gnu::always_inline]] Units forward_with(std::span<const SquareFeatures> squares) const {
    Units sums{};
    for (const SquareFeatures& square : squares) {
      Units own = weights.first_bias;
      add_weighted_rows<Lanes>(own, weights.first, standardised<Lanes>(square, mean, scale));
      add_rectified<Lanes>(sums, own);
    }
    return sums;
  }
};

struct ValueNet {
  struct HeadFeatures {
    PositionFeatures position;
    SetEncoder::Units safe_squares;
    SetEncoder::Units guesses;
  };
  using Head = Mlp<input_count<HeadFeatures>, 64, 24>;

  [[nodiscard]] HeadFeatures head_features(const ValueFeatures& features) const {
    return {features.position, safe_squares(features.safe_squares), guesses(features.guesses)};
  }
  [[nodiscard]] Head::Input head_input(const ValueFeatures& features) const {
    return inputs_of(head_features(features));
  }
  float operator()(const ValueFeatures& features) const { return head(head_features(features)); }

  SetEncoder safe_squares;
  SetEncoder guesses;
  Head head;
};

/// All that the uncertainty net reads: a position, and the value net's estimate of it.
struct LeafFeatures {
  PositionFeatures position;
  float value;
};

using ScreenNet = Mlp<input_count<GlanceFeatures>, 16, 8>;
using RankNet = Mlp<input_count<RankFeatures>, 96, 32>;
using RegretNet = Mlp<input_count<RivalFeatures>, 24, 8>;
using UncertaintyNet = Mlp<input_count<LeafFeatures>, 16, 8>;

struct Nets {
  ValueNet value;
  ScreenNet screen;
  RankNet rank;
  RegretNet regret;
  UncertaintyNet uncertainty;

  /// The points of a score that the whole chance to win is worth.
  static constexpr float points_of_the_best = 150;

  /// The estimated chance to win, from the value net's output: the chance to survive the traps, corrected in bits.
  static float win_chance(float output, const PositionFeatures& features) {
    return rough_exp2(output - features.traps.cost);
  }
  static float capped_win_chance(float output, const PositionFeatures& features) {
    return std::min(1.0F, win_chance(output, features));
  }
  /// A square's score in points, from the output of the screening or the ranking net.
  template <class Features>
  static float score(float output, const Features& features) {
    return 4 * output - 50 * cost_in_bits(std::min(features.adjusted_risk(), 0.999F));
  }
  /// From the regret net's output. By the plain rule it halves with each point of the gap.
  static float expected(float output, const RivalFeatures& features) { return rough_exp2(output - 9 - features.gap); }
  /// From the uncertainty net's output. By the plain rule it shrinks as the estimate nears 0 or 1.
  static float expected(float output, const LeafFeatures& features) {
    return rough_exp2(output - 4) * features.value * (1.02F - features.value);
  }

  [[nodiscard]] float win_chance(const ValueFeatures& features) const {
    return capped_win_chance(value(features), features.position);
  }
  [[nodiscard]] float expected_regret(const RivalFeatures& features) const {
    return expected(regret(features), features);
  }
  [[nodiscard]] float expected_change(const LeafFeatures& features) const {
    return expected(uncertainty(features), features);
  }
};

/// The weights that the trainer made, from weights.inc.
const Nets& trained_nets();

}  // namespace minesweeper
