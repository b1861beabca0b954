#pragma once

#include "generator/ground.hpp"
#include "minesweeper/domain/board.hpp"

namespace minesweeper {

/// The layout of a board on which logic is stuck, with a few mines moved so that it may get further.
Layout repaired(const Board& stuck, const Ground& ground, chance::Random& random);

}  // namespace minesweeper
