#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "solver/portable_math.hpp"

namespace minesweeper {

/// Features are structs of named floats, which a net reads as one array.
template <class Features>
inline constexpr std::size_t input_count = sizeof(Features) / sizeof(float);

template <class Features>
using Inputs = std::array<float, input_count<Features>>;

template <class Features>
Inputs<Features> inputs_of(const Features& features) {
  return std::bit_cast<Inputs<Features>>(features);
}

/// log2(1 + amount). A feature whose name starts with `log_` is on this scale, which keeps large boards in range.
template <class Amount>
constexpr float log_scale(Amount amount) {
  return rough_log2(1 + static_cast<float>(amount));
}

/// 1 or 0.
constexpr float indicator(bool holds) { return static_cast<float>(holds); }

/// How many halvings of the chance to win a risk costs.
constexpr float cost_in_bits(float risk) { return -rough_log2(1 - risk); }

}  // namespace minesweeper
