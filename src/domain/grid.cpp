#include "minesweeper/domain/grid.hpp"

#include <array>
#include <string>

#include "domain/moved_from.hpp"
#include "minesweeper/domain/neighbourhood.hpp"
#include "minesweeper/domain/rule_error.hpp"

namespace minesweeper {
namespace {

void check_side(int length, const char* name) {
  if (length < 1 || length > longest_side) {
    throw RuleError("a board has 1 to " + std::to_string(longest_side) + " " + name + ", not " +
                    std::to_string(length));
  }
}

}  // namespace

Grid::Grid(Size size) : size_(size) {
  check_side(size.rows, "rows");
  check_side(size.columns, "columns");
  const int down = stride();
  steps_ = {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1};
}

Spot Grid::checked_spot(Square square) const {
  if (!size_.contains(square)) {
    refuse_if_moved_from(*this);
    throw RuleError("(" + std::to_string(square.row) + "," + std::to_string(square.column) +
                    ") is off the board, which runs from (0,0) to (" + std::to_string(size_.rows - 1) + "," +
                    std::to_string(size_.columns - 1) + ")");
  }
  return spot(square);
}

std::vector<Square> squares_of(Size size) {
  std::vector<Square> squares;
  squares.reserve(size.area());
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      squares.push_back({row, column});
    }
  }
  return squares;
}

Neighbourhood::Neighbourhood(Size size, Square centre) {
  constexpr std::array<Square, 8> compass{{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  for (const Square step : compass) {
    const Square neighbour{centre.row + step.row, centre.column + step.column};
    if (size.contains(neighbour)) {
      squares_[count_++] = neighbour;
    }
  }
}

}  // namespace minesweeper
