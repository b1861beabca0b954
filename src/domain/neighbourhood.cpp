#include "minesweeper/domain/neighbourhood.hpp"

namespace minesweeper {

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
