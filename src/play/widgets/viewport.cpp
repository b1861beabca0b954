#include "play/widgets/viewport.hpp"

#include <algorithm>
#include <array>

#include "minesweeper/domain/grid.hpp"

namespace minesweeper::play {
namespace {

/// From the largest to the one that is used where none fits.
constexpr std::array<terminal::Extent, 3> tile_extents{{{3, 7}, {1, 3}, {1, 2}}};
/// The banner, the status row and the top of the frame.
constexpr int rows_above = 3;
/// The bottom of the frame and the shortcuts.
constexpr int rows_below = 2;

terminal::Extent room_in(terminal::Extent window) {
  const int word_rows = std::min(3, window.rows / 5);
  return {window.rows - rows_above - rows_below - word_rows, window.columns - 2};
}

/// The start of a run of `shown` squares that has moved as little as it must to show the cursor's surroundings.
int start_showing(int cursor, int start, int shown) {
  const int margin = std::min(2, (shown - 1) / 2);
  return std::clamp(start, cursor + margin + 1 - shown, cursor - margin);
}

}  // namespace

Viewport::Viewport(Size board, terminal::Extent window) : board_(board) { resize(window); }

std::vector<Square> Viewport::squares() const {
  std::vector<Square> squares = squares_of(shown_);
  for (Square& square : squares) {
    square = {corner_.row + square.row, corner_.column + square.column};
  }
  return squares;
}

terminal::Rect Viewport::tile_of(Square square) const {
  return {{area_.corner.row + (square.row - corner_.row) * tile_.rows,
           area_.corner.column + (square.column - corner_.column) * tile_.columns},
          tile_};
}

std::optional<Square> Viewport::square_at(terminal::Point point) const {
  const Square square{corner_.row + (point.row - area_.corner.row) / tile_.rows,
                      corner_.column + (point.column - area_.corner.column) / tile_.columns};
  return area_.contains(point) ? std::optional(square) : std::nullopt;
}

void Viewport::resize(terminal::Extent window) {
  const terminal::Extent room = room_in(window);
  tile_ = *std::find_if(tile_extents.begin(), tile_extents.end() - 1, [&](terminal::Extent tile) {
    return tile.rows * board_.rows <= room.rows && tile.columns * board_.columns <= room.columns;
  });
  shown_ = {std::clamp(room.rows / tile_.rows, 1, board_.rows),
            std::clamp(room.columns / tile_.columns, 1, board_.columns)};
  area_.extent = {shown_.rows * tile_.rows, shown_.columns * tile_.columns};
  area_.corner = {rows_above + std::max(0, room.rows - area_.extent.rows) / 2,
                  (window.columns - area_.extent.columns) / 2};
  corner_ = {cursor_.row - shown_.rows / 2, cursor_.column - shown_.columns / 2};
  keep_on_board();
}

void Viewport::go_to(Square square) {
  cursor_ = square;
  corner_ = {start_showing(square.row, corner_.row, shown_.rows),
             start_showing(square.column, corner_.column, shown_.columns)};
  keep_on_board();
}

void Viewport::centre_on(Square square) {
  corner_ = {square.row - shown_.rows / 2, square.column - shown_.columns / 2};
  keep_on_board();
  cursor_ = {corner_.row + shown_.rows / 2, corner_.column + shown_.columns / 2};
}

void Viewport::scroll(int rows, int columns) {
  cursor_ = {cursor_.row + rows, cursor_.column + columns};
  corner_ = {corner_.row + rows, corner_.column + columns};
  keep_on_board();
}

void Viewport::keep_on_board() {
  cursor_ = {std::clamp(cursor_.row, 0, board_.rows - 1), std::clamp(cursor_.column, 0, board_.columns - 1)};
  corner_ = {std::clamp(corner_.row, 0, board_.rows - shown_.rows),
             std::clamp(corner_.column, 0, board_.columns - shown_.columns)};
}

}  // namespace minesweeper::play
