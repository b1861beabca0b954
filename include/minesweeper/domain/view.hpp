#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "minesweeper/domain/grid.hpp"

namespace minesweeper {

/// What a player sees: the size, the total of mines, the open numbers and the flags. It holds no mines.
class View {
 public:
  /// All covered. Throws RuleError for a bad size, or a total that does not fit.
  View(Size size, int mines);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] Size size() const { return grid_.size(); }
  [[nodiscard]] int mine_count() const { return mine_count_; }
  [[nodiscard]] int flag_count() const { return flag_count_; }
  /// The open squares, in the order in which they were opened.
  [[nodiscard]] std::span<const Spot> opened() const { return opened_; }
  [[nodiscard]] int open_count() const { return static_cast<int>(opened_.size()); }
  /// Whether every safe square is open.
  [[nodiscard]] bool is_cleared() const { return open_count() + mine_count_ == size().area(); }

  // The functions that take a Square throw RuleError if it is off the board.
  [[nodiscard]] bool is_open(Square square) const { return is_open(grid_.checked_spot(square)); }
  [[nodiscard]] bool is_open(Spot spot) const { return faces_[spot] < covered; }
  /// Not open, with or without a flag.
  [[nodiscard]] bool is_covered(Square square) const { return !is_open(square); }
  [[nodiscard]] bool is_flagged(Square square) const { return is_flagged(grid_.checked_spot(square)); }
  [[nodiscard]] bool is_flagged(Spot spot) const { return faces_[spot] == flagged; }
  /// Covered, with no flag.
  [[nodiscard]] bool is_blank(Square square) const { return is_blank(grid_.checked_spot(square)); }
  [[nodiscard]] bool is_blank(Spot spot) const { return faces_[spot] == covered; }
  /// What an open square shows.
  [[nodiscard]] int number(Square square) const { return number(grid_.checked_spot(square)); }
  [[nodiscard]] int number(Spot spot) const { return faces_[spot]; }

  /// Opens a covered square, and lifts its flag. Throws RuleError if it is open, or the number is not 0 to 8.
  void show(Square square, int number);
  /// The same, unchecked.
  void show(Spot spot, int number) {
    flag_count_ -= static_cast<int>(is_flagged(spot));
    faces_[spot] = static_cast<std::uint8_t>(number);
    history_ = history_with(history_, spot, number);
    opened_.push_back(spot);
  }
  /// Places or lifts a flag. An open square takes none.
  void set_flag(Square square, bool present);

 private:
  friend class GameFollower;

  static constexpr std::uint64_t history_with(std::uint64_t history, Spot spot, int number) {
    return (history + static_cast<std::uint64_t>(spot * 16 + number)) * 0x9e3779b97f4a7c15U;
  }

  static constexpr std::uint8_t covered = 9;
  static constexpr std::uint8_t flagged = 10;
  static constexpr std::uint8_t margin = 11;

  Grid grid_;
  int mine_count_;
  int flag_count_ = 0;
  std::vector<std::uint8_t> faces_;
  std::vector<Spot> opened_;
  /// A hash of the open squares and their numbers, in order. It tells at once if one view continues another.
  std::uint64_t history_ = 0;
};

}  // namespace minesweeper
