#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>

#include "bot/net.hpp"

namespace minesweeper::trainer {

/// Kingma and Ba's Adam, with decoupled weight decay.
template <class Weights>
class Adam {
 public:
  void step(Weights& weights, const Weights& gradient, float rate, float decay) {
    auto values = std::bit_cast<Flat>(weights);
    const auto slopes = std::bit_cast<Flat>(gradient);
    unseen_ *= 1 - square_pace;
    const float stride = rate * std::sqrt(1 - unseen_);
    for (std::size_t index = 0; index < values.size(); ++index) {
      mean_[index] += mean_pace * (slopes[index] - mean_[index]);
      square_[index] += square_pace * (slopes[index] * slopes[index] - square_[index]);
      values[index] -= stride * mean_[index] / (std::sqrt(square_[index]) + 1e-8F) + rate * decay * values[index];
    }
    weights = std::bit_cast<Weights>(values);
  }

 private:
  using Flat = Floats<sizeof(Weights) / sizeof(float)>;
  static constexpr float mean_pace = 0.1F;
  static constexpr float square_pace = 0.002F;

  Flat mean_{};
  Flat square_{};
  float unseen_ = 1;
};

/// Back-propagation. Errors are gathered in bundles, which turns the gradient into products of matrices.
template <std::size_t InputCount, std::size_t FirstCount, std::size_t SecondCount>
class Learner {
 public:
  using Pupil = Net<InputCount, FirstCount, SecondCount>;

  explicit Learner(Pupil& net) : net_(net) { transpose_second_layer(); }

  /// Notes that the output which came with this activity was too high by `error`.
  void blame(const typename Pupil::Activity& activity, float error) {
    Floats<SecondCount>& second = second_errors_[bundled_];
    for (std::size_t unit = 0; unit < SecondCount; ++unit) {
      gradient_.output[unit] += error * activity.second[unit];
      second[unit] = error * net_.weights.output[unit] * static_cast<float>(activity.second[unit] > 0);
      gradient_.second_bias[unit] += second[unit];
    }
    blame_first_layer(activity, second);
    for (std::size_t input = 0; input < InputCount; ++input) {
      gradient_.direct[input] += error * activity.scaled[input];
      inputs_[input][bundled_] = activity.scaled[input];
    }
    gradient_.output_bias += error;
    count_in_bundle();
  }

  /// Moves the weights against the errors noted since the last step.
  void step(float rate, float decay) {
    unbundle();
    adam_.step(net_.weights, gradient_, rate, decay);
    gradient_ = {};
    transpose_second_layer();
  }

 private:
  static constexpr std::size_t bundle = 32;

  void blame_first_layer(const typename Pupil::Activity& activity, const Floats<SecondCount>& second) {
    Floats<FirstCount>& first = first_errors_[bundled_];
    add_weighted_rows<FourLanes>(first, second_transposed_, second);
    for (std::size_t unit = 0; unit < FirstCount; ++unit) {
      first[unit] *= static_cast<float>(activity.first[unit] > 0);
      gradient_.first_bias[unit] += first[unit];
      firsts_[unit][bundled_] = activity.first[unit];
    }
  }

  void count_in_bundle() {
    if (++bundled_ == bundle) {
      unbundle();
    }
  }

  // The unused places of a bundle have no error, so their stale activity adds nothing.
  void unbundle() {
    for (std::size_t input = 0; input < InputCount; ++input) {
      add_weighted_rows<FourLanes>(gradient_.first[input], first_errors_, inputs_[input]);
    }
    for (std::size_t unit = 0; unit < FirstCount; ++unit) {
      add_weighted_rows<FourLanes>(gradient_.second[unit], second_errors_, firsts_[unit]);
    }
    first_errors_ = {};
    second_errors_ = {};
    bundled_ = 0;
  }

  void transpose_second_layer() {
    for (std::size_t from = 0; from < FirstCount; ++from) {
      for (std::size_t to = 0; to < SecondCount; ++to) {
        second_transposed_[to][from] = net_.weights.second[from][to];
      }
    }
  }

  Pupil& net_;
  Adam<typename Pupil::Weights> adam_;
  typename Pupil::Weights gradient_{};
  Matrix<SecondCount, FirstCount> second_transposed_{};
  Matrix<InputCount, bundle> inputs_{};
  Matrix<FirstCount, bundle> firsts_{};
  Matrix<bundle, FirstCount> first_errors_{};
  Matrix<bundle, SecondCount> second_errors_{};
  std::size_t bundled_ = 0;
};

}  // namespace minesweeper::trainer
