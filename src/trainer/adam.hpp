#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>

#include "bot/lanes.hpp"

namespace minesweeper::trainer {

/// A short warm-up, then a straight fall.
inline float rate_at(std::size_t step, std::size_t steps) {
  return std::min(1.0F, static_cast<float>(step + 1) / 200) *
         (1.005F - static_cast<float>(step) / static_cast<float>(steps));
}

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

}  // namespace minesweeper::trainer
