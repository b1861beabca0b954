#pragma once

#include <array>
#include <cstddef>
#include <cstring>

// Vector arithmetic for the nets. Every output adds its terms in the same order at any vector width, and nothing is
// fused, so the plain and the wide path give the same bits.
namespace minesweeper {

using FourLanes = float __attribute__((vector_size(16)));
using EightLanes = float __attribute__((vector_size(32)));

template <std::size_t Size>
using Floats = std::array<float, Size>;

template <std::size_t Rows, std::size_t Columns>
using Matrix = std::array<Floats<Columns>, Rows>;

/// Adds to `sums` each row of the matrix times its factor.
template <class Lanes, std::size_t Rows, std::size_t Columns>
[[gnu::always_inline]] inline void add_weighted_rows(Floats<Columns>& sums, const Matrix<Rows, Columns>& matrix,
                                                     const Floats<Rows>& factors) {
  constexpr std::size_t width = sizeof(Lanes) / sizeof(float);
  static_assert(Columns % width == 0);
  std::array<Lanes, Columns / width> registers{};
  std::memcpy(registers.data(), sums.data(), sizeof sums);
#pragma GCC unroll 1
  for (std::size_t row = 0; row < Rows; ++row) {
#pragma GCC unroll 16
    for (std::size_t part = 0; part < registers.size(); ++part) {
      Lanes weights;
      std::memcpy(&weights, &matrix[row][part * width], sizeof weights);
      registers[part] += weights * factors[row];
    }
  }
  std::memcpy(sums.data(), registers.data(), sizeof sums);
}

/// The dot product, as eight interleaved sums.
template <std::size_t Size>
[[gnu::always_inline]] inline float dot(const Floats<Size>& left, const Floats<Size>& right) {
  Floats<8> sums{};
#pragma GCC unroll 128
  for (std::size_t index = 0; index < Size; ++index) {
    sums[index % 8] += left[index] * right[index];
  }
  return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

#ifdef __x86_64__
#define MINESWEEPER_WIDE_LANES [[gnu::target("avx2")]]
inline bool has_wide_lanes() { return static_cast<int>(__builtin_cpu_supports("avx2")) != 0; }
#else
#define MINESWEEPER_WIDE_LANES
inline bool has_wide_lanes() { return false; }
#endif

}  // namespace minesweeper
