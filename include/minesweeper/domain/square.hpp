#pragma once

#include <compare>

namespace minesweeper {

/// A place on the board, counted from 0 at the top left. Squares sort in reading order.
struct Square {
  int row = 0;
  int column = 0;

  friend constexpr auto operator<=>(const Square&, const Square&) = default;
};

/// The most rows, and the most columns, that a board may have.
inline constexpr int longest_side = 1000;

struct Size {
  int rows = 0;
  int columns = 0;

  [[nodiscard]] constexpr int area() const { return rows * columns; }
  [[nodiscard]] constexpr bool has_row(int row) const { return row >= 0 && row < rows; }
  [[nodiscard]] constexpr bool has_column(int column) const { return column >= 0 && column < columns; }
  [[nodiscard]] constexpr bool contains(Square square) const {
    return has_row(square.row) && has_column(square.column);
  }

  friend constexpr bool operator==(const Size&, const Size&) = default;
};

}  // namespace minesweeper
