#pragma once

#include <cstddef>

#include "bot/net.hpp"
#include "trainer/adam.hpp"

namespace minesweeper::trainer {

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
    last_error_ = error;
    count_in_bundle();
  }

  /// The part of the error noted last that falls on an input.
  [[nodiscard]] float blame_on_input(std::size_t input) const {
    return net_.scale[input] *
           (last_error_ * net_.weights.direct[input] + dot(last_first_errors_, net_.weights.first[input]));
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
    Floats<FirstCount> first{};
    add_weighted_rows_quickly(first, second_transposed_, second);
    for (std::size_t unit = 0; unit < FirstCount; ++unit) {
      first[unit] *= static_cast<float>(activity.first[unit] > 0);
      gradient_.first_bias[unit] += first[unit];
      firsts_[unit][bundled_] = activity.first[unit];
    }
    last_first_errors_ = first_errors_[bundled_] = first;
  }

  void count_in_bundle() {
    if (++bundled_ == bundle) {
      unbundle();
    }
  }

  // The unused places of a bundle have no error, so their stale activity adds nothing.
  void unbundle() {
    for (std::size_t input = 0; input < InputCount; ++input) {
      add_weighted_rows_quickly(gradient_.first[input], first_errors_, inputs_[input]);
    }
    for (std::size_t unit = 0; unit < FirstCount; ++unit) {
      add_weighted_rows_quickly(gradient_.second[unit], second_errors_, firsts_[unit]);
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
  Floats<FirstCount> last_first_errors_{};
  float last_error_ = 0;
};

}  // namespace minesweeper::trainer
