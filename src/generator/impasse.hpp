#pragma once

#include <vector>

#include "minesweeper/domain/board.hpp"

namespace minesweeper {

/// Covered squares by what they hold, in reading order.
struct Contents {
  std::vector<Square> safes;
  std::vector<Square> mines;
};

/// The covered squares of a board on which logic is stuck: those that touch a number, and the rest.
struct Impasse {
  explicit Impasse(const Board& board);

  Contents border;
  Contents unseen;
};

}  // namespace minesweeper
