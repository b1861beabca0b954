#pragma once

#include <span>

#include "bot/features_square.hpp"
#include "bot/inputs.hpp"
#include "bot/lanes.hpp"

namespace minesweeper {

/// One layer of rectifiers that reads each of some squares in turn. Their outputs add up, so that any number of
/// squares, in any order, gives the same few sums.
struct Pool {
  static constexpr std::size_t unit_count = 16;
  using Input = Inputs<SquareTraits>;
  using Units = Floats<unit_count>;

  struct Weights {
    Matrix<input_count<SquareTraits>, unit_count> first;
    Units first_bias;
  };

  Units operator()(std::span<const SquareTraits> squares) const {
    return has_wide_lanes() ? run_wide(squares) : run_plain(squares);
  }
  [[nodiscard]] Units run_plain(std::span<const SquareTraits> squares) const { return run_with<FourLanes>(squares); }
  [[nodiscard]] MINESWEEPER_WIDE_LANES Units run_wide(std::span<const SquareTraits> squares) const {
    return run_with<EightLanes>(squares);
  }

  Weights weights;
  /// They bring each input to mean 0 and deviation 1.
  Input mean;
  Input scale;

 private:
  template <class Lanes>
  [[nodiscard, gnu::always_inline]] Units run_with(std::span<const SquareTraits> squares) const {
    Units sums{};
    for (const SquareTraits& square : squares) {
      Units own = weights.first_bias;
      add_weighted_rows<Lanes>(own, weights.first, standardised(inputs_of(square), mean, scale));
      add_rectified<Lanes>(sums, own);
    }
    return sums;
  }
};

}  // namespace minesweeper
