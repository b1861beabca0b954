#pragma once

#include <vector>

#include "minesweeper/domain/board.hpp"
#include "solver/count/layout_counter.hpp"
#include "support/chance/random.hpp"

namespace minesweeper {

/// The mines on an exactly counted and weighed frontier, as a uniform draw among the layouts that fit has them.
std::vector<Spot> draw_frontier_mines(const LayoutCounter& counter, const Frontier& frontier, chance::Random& random);

/// If `spot` is a mine, moves the board's mines to a uniform draw among the layouts that fit its exactly counted
/// frontier and leave the spot safe. The interior is kept as far as possible, so that two players who redraw the same
/// game go on meeting much the same board.
void redraw_as_safe(Spot spot, Board& board, LayoutCounter& counter, const Frontier& frontier, chance::Random& random);

}  // namespace minesweeper
