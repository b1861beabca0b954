#pragma once

#include <utility>
#include <vector>

#include "minesweeper/domain/board.hpp"

namespace minesweeper::learning {

/// A board with no flags, as plain values: its mines, and the squares opened, in order. The last of those may be a
/// mine.
using SavedBoard = std::pair<std::vector<Square>, std::vector<Square>>;

SavedBoard saved_board(const Board& board);
/// Throws RuleError for a square off the board.
Board restored_board(Size size, const SavedBoard& saved);

}  // namespace minesweeper::learning
