#include "render/faces.hpp"

#include <string_view>

namespace minesweeper {
namespace {

char kata_face(const View& view, Square square) {
  if (view.is_open(square)) {
    return std::string_view("_12345678").at(view.number(square));
  }
  return view.is_flagged(square) ? '*' : ' ';
}

void show_unflagged_mines(const Board& board, Faces& faces) {
  for (const Square mine : board.layout().mines()) {
    faces[mine.row][mine.column] = board.view().is_flagged(mine) ? '*' : 'X';
  }
}

}  // namespace

Faces faces_of(const View& view) {
  Faces faces(view.size().rows);
  for (const Square square : squares_of(view.size())) {
    faces[square.row] += kata_face(view, square);
  }
  return faces;
}

Faces faces_of(const Board& board) {
  Faces faces = faces_of(board.view());
  if (const auto exploded = board.exploded()) {
    show_unflagged_mines(board, faces);
    faces[exploded->row][exploded->column] = 'x';
  }
  return faces;
}

Faces faces_of(const Layout& layout) {
  Faces faces(layout.size().rows, std::string(layout.size().columns, '.'));
  for (const Square mine : layout.mines()) {
    faces[mine.row][mine.column] = '*';
  }
  return faces;
}

}  // namespace minesweeper
