#pragma once

#include <algorithm>

#include "bot/lanes.hpp"

namespace minesweeper {

/// A net with two layers of rectifiers, and a linear path from its inputs straight to its one output.
template <std::size_t InputCount, std::size_t FirstCount, std::size_t SecondCount>
struct Net {
  using Input = Floats<InputCount>;

  /// What training changes.
  struct Weights {
    Matrix<InputCount, FirstCount> first;
    Floats<FirstCount> first_bias;
    Matrix<FirstCount, SecondCount> second;
    Floats<SecondCount> second_bias;
    Floats<SecondCount> output;
    Input direct;
    float output_bias;
  };

  /// What each layer gave. Training needs them.
  struct Activity {
    Input scaled;
    Floats<FirstCount> first;
    Floats<SecondCount> second;
  };

  float operator()(const Input& input) const {
    Activity activity;
    return run(input, activity);
  }

  float run(const Input& input, Activity& activity) const {
    return has_wide_lanes() ? run_wide(input, activity) : run_plain(input, activity);
  }
  float run_plain(const Input& input, Activity& activity) const { return run_with<FourLanes>(input, activity); }
  MINESWEEPER_WIDE_LANES float run_wide(const Input& input, Activity& activity) const {
    return run_with<EightLanes>(input, activity);
  }

  Weights weights;
  /// They bring each input to mean 0 and deviation 1.
  Input mean;
  Input scale;

 private:
  template <std::size_t Size>
  [[gnu::always_inline]] static void rectify(Floats<Size>& layer) {
    for (float& value : layer) {
      value = std::max(value, 0.0F);
    }
  }

  template <class Lanes>
  [[gnu::always_inline]] float run_with(const Input& input, Activity& __restrict activity) const {
    activity.scaled = standardised(input, mean, scale);
    activity.first = weights.first_bias;
    add_weighted_rows<Lanes>(activity.first, weights.first, activity.scaled);
    rectify(activity.first);
    activity.second = weights.second_bias;
    add_weighted_rows<Lanes>(activity.second, weights.second, activity.first);
    rectify(activity.second);
    return weights.output_bias + dot(activity.second, weights.output) + dot(activity.scaled, weights.direct);
  }
};

}  // namespace minesweeper
