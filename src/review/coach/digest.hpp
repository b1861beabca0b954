#pragma once

#include <cstdint>

#include "minesweeper/domain/square.hpp"
#include "support/chance/random.hpp"

namespace minesweeper {

/// A hash of a series of numbers. It is frozen, because stored results refer to puzzles by it.
class Digest {
 public:
  void add(int number) { value_ = chance::derive_seed(value_, static_cast<std::uint64_t>(number)); }
  void add(Square square) { add(square.row * longest_side + square.column); }
  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace minesweeper
