#pragma once

#include <array>
#include <utility>
#include <vector>

#include "minesweeper/domain/square.hpp"

namespace minesweeper {

/// A square as an index into an array that has a margin all round, so that a step never needs an edge test.
/// For speed, the functions that take one do not check it, unless they say so.
using Spot = int;

/// The geometry of a board. For 2 rows of 3, with `#` for the margin:
///
///     # # # # #     three rows above and below, for the solver's wider windows
///     # a b c #     a row takes `stride()` spots
///     # d e f #
///     # # # # #
class Grid {
 public:
  /// Throws RuleError unless both sides are from 1 to `longest_side`.
  explicit Grid(Size size);
  Grid(const Grid&) = default;
  Grid& operator=(const Grid&) = default;
  /// A grid that was moved from has no squares. So a view, layout or board that was moved from refuses every square.
  Grid(Grid&& other) noexcept : size_(std::exchange(other.size_, {})), steps_(other.steps_) {}
  Grid& operator=(Grid&& other) noexcept {
    *this = other;
    other.size_ = {};
    return *this;
  }
  ~Grid() = default;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int stride() const { return size_.columns + 2; }
  /// The length of an array that spots index, margin included.
  [[nodiscard]] int spot_count() const { return (size_.rows + 2 * margin_rows) * stride(); }
  [[nodiscard]] Spot spot(Square square) const { return (square.row + margin_rows) * stride() + square.column + 1; }
  /// The same, but throws RuleError for a square off the board.
  [[nodiscard]] Spot checked_spot(Square square) const;
  [[nodiscard]] Square square(Spot spot) const { return {spot / stride() - margin_rows, spot % stride() - 1}; }
  /// What to add to a spot to reach each of its eight neighbours, in reading order.
  [[nodiscard]] const std::array<int, 8>& steps() const { return steps_; }

 private:
  static constexpr int margin_rows = 3;

  Size size_;
  std::array<int, 8> steps_{};
};

/// Every square of a board, in reading order.
std::vector<Square> squares_of(Size size);

}  // namespace minesweeper
