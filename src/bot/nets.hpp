#pragma once

#include <algorithm>

#include "bot/features.hpp"
#include "bot/features_square.hpp"
#include "bot/inputs.hpp"
#include "bot/net.hpp"
#include "bot/pool.hpp"

namespace minesweeper {

/// Two pools sum up the safe squares and the guesses of a position. The trunk reads those sums beside the whole.
struct ValueNet {
  struct TrunkFeatures {
    PositionFeatures whole;
    Pool::Units safe_squares;
    Pool::Units guesses;
  };
  using Trunk = Net<input_count<TrunkFeatures>, 64, 24>;

  [[nodiscard]] Trunk::Input trunk_input(const Description& position) const {
    return inputs_of(TrunkFeatures{position.whole, safe_squares(position.safe_squares), guesses(position.guesses)});
  }
  float operator()(const Description& position) const { return trunk(trunk_input(position)); }

  Pool safe_squares;
  Pool guesses;
  Trunk trunk;
};

using RankNet = Net<input_count<SquareFeatures>, 48, 16>;

/// Each net corrects a plain rule, so nets of all zeros already play the safest square.
struct Nets {
  ValueNet value;
  RankNet rank;

  /// The estimated chance to win, from the value net's output: the chance to survive the traps, corrected in bits.
  static float win_chance(float output, const PositionFeatures& features) {
    return rough_exp2(output - features.traps.cost);
  }
  /// A square's rank, from the ranking net's output. A point is worth about 0.7% of the chance to win.
  static float rank_score(float output, const SquareFeatures& features) {
    return 4 * output - 50 * cost_in_bits(std::min(features.own.stake.danger, 0.999F));
  }

  [[nodiscard]] float win_chance(const Description& position) const {
    return std::min(1.0F, win_chance(value(position), position.whole));
  }
  [[nodiscard]] float rank_score(const SquareFeatures& features) const {
    return rank_score(rank(inputs_of(features)), features);
  }
};

/// The weights that the trainer made, from weights.inc.
const Nets& trained_nets();

}  // namespace minesweeper
