#pragma once

#include <string>
#include <vector>

#include "minesweeper/domain/board.hpp"

namespace minesweeper {

/// A board in the kata's signs, a string a row: space covered, `_` and `1`-`8` open, `*` a flag, `x` the mine stepped
/// on, `X` another unflagged mine after a loss.
using Faces = std::vector<std::string>;

Faces faces_of(const View& view);
Faces faces_of(const Board& board);
/// `*` for a mine and `.` for a safe square.
Faces faces_of(const Layout& layout);

}  // namespace minesweeper
