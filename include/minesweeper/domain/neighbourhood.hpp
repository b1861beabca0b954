#pragma once

#include <array>
#include <cstddef>

#include "minesweeper/domain/square.hpp"

namespace minesweeper {

/// The squares that touch one square, in reading order: eight, or fewer at an edge, for the board does not wrap.
class Neighbourhood {
 public:
  Neighbourhood(Size size, Square centre);

  [[nodiscard]] const Square* begin() const { return squares_.data(); }
  [[nodiscard]] const Square* end() const { return squares_.data() + count_; }
  [[nodiscard]] std::size_t size() const { return count_; }

 private:
  std::array<Square, 8> squares_{};
  std::size_t count_ = 0;
};

}  // namespace minesweeper
