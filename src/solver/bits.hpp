#pragma once

#include <bit>
#include <cstdint>

namespace minesweeper {

using Word = std::uint64_t;

constexpr Word bit(int index) { return Word{1} << index; }
constexpr bool has_bit(Word word, int index) { return ((word >> index) & 1U) != 0; }
constexpr int count_bits(Word word) { return std::popcount(word); }

/// The indices of a word's set bits, lowest first: `for (const int index : Bits(word))`.
class Bits {
 public:
  explicit constexpr Bits(Word word) : word_(word) {}

  [[nodiscard]] constexpr Bits begin() const { return *this; }
  [[nodiscard]] static constexpr Bits end() { return Bits(0); }
  constexpr int operator*() const { return std::countr_zero(word_); }
  constexpr Bits& operator++() {
    word_ &= word_ - 1;
    return *this;
  }
  friend constexpr bool operator==(Bits, Bits) = default;

 private:
  Word word_;
};

}  // namespace minesweeper
