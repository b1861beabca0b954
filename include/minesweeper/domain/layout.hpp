#pragma once

#include <cstdint>
#include <vector>

#include "minesweeper/domain/grid.hpp"

namespace minesweeper {

/// Where the mines lie.
class Layout {
 public:
  /// Throws RuleError for a bad size or a mine off the board. A mine named twice counts once.
  explicit Layout(Size size, const std::vector<Square>& mines = {});

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] Size size() const { return grid_.size(); }
  [[nodiscard]] int mine_count() const { return mine_count_; }
  /// In reading order.
  [[nodiscard]] std::vector<Square> mines() const;

  [[nodiscard]] bool has_mine(Square square) const { return has_mine(grid_.checked_spot(square)); }
  [[nodiscard]] bool has_mine(Spot spot) const { return (cells_[spot] & mine_bit) != 0; }
  /// The mines among the square's neighbours.
  [[nodiscard]] int number(Square square) const { return number(grid_.checked_spot(square)); }
  [[nodiscard]] int number(Spot spot) const { return cells_[spot] & (mine_bit - 1); }

  /// Each does nothing if the square is already so.
  void lay_mine(Square square);
  void remove_mine(Square square);

  friend bool operator==(const Layout& left, const Layout& right) {
    return left.size() == right.size() && left.cells_ == right.cells_;
  }

 private:
  static constexpr int mine_bit = 16;

  void change_mines(Spot spot, int change);

  Grid grid_;
  std::vector<std::uint8_t> cells_;
  int mine_count_ = 0;
};

}  // namespace minesweeper
