#pragma once

#include <optional>
#include <vector>

#include "minesweeper/domain/square.hpp"
#include "support/terminal/screen.hpp"

namespace minesweeper::play {

/// Where a board lies in the window, which part of it shows, and where its cursor is.
///
///     banner
///     mines   face   clock
///     +------------------+
///     |       area       |
///     +------------------+
///     three lines of words
///     shortcuts
class Viewport {
 public:
  Viewport(Size board, terminal::Extent window);

  [[nodiscard]] Square cursor() const { return cursor_; }
  /// The cells that the squares take, inside the frame.
  [[nodiscard]] terminal::Rect area() const { return area_; }
  /// The first square on show, and how many show.
  [[nodiscard]] Square corner() const { return corner_; }
  [[nodiscard]] Size shown() const { return shown_; }
  /// A square can hold "33%".
  [[nodiscard]] bool has_room_for_figures() const { return tile_.columns >= 3; }
  [[nodiscard]] std::vector<Square> squares() const;
  [[nodiscard]] terminal::Rect tile_of(Square square) const;
  [[nodiscard]] std::optional<Square> square_at(terminal::Point point) const;

  void resize(terminal::Extent window);
  /// Moves the cursor as near to the square as the board allows, and scrolls to show its surroundings.
  void go_to(Square square);
  /// Shows the surroundings of the square, with the cursor in the middle of what shows.
  void centre_on(Square square);
  /// Moves the cursor to a square on show, and leaves the board still under the mouse.
  void point_at(Square square) { cursor_ = square; }
  /// Moves the cursor and what shows, together.
  void scroll(int rows, int columns);
  /// The same in halves of what shows.
  void scroll_by_halves(int down, int right) { scroll(down * (shown_.rows + 1) / 2, right * (shown_.columns + 1) / 2); }

 private:
  void keep_on_board();

  Size board_;
  terminal::Extent tile_;
  Size shown_;
  terminal::Rect area_;
  Square corner_;
  Square cursor_;
};

}  // namespace minesweeper::play
