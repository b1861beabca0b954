#include "companions/battleships/sea.hpp"

namespace battleships {

std::string name_of(Square square) { return row_letter(row_of(square)) + std::to_string(column_of(square) + 1); }

std::vector<Square> list_of(const Squares& squares) {
  std::vector<Square> list;
  for (Square square = 0; square < sea_area; ++square) {
    if (squares[square]) {
      list.push_back(square);
    }
  }
  return list;
}

}  // namespace battleships
