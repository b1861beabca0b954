#pragma once

#include <vector>

#include "minesweeper/domain/square.hpp"
#include "solver/deducer.hpp"

namespace minesweeper {

/// Why some covered squares are all safe, or all mines. Every list is in reading order.
struct Proof {
  bool mined = false;
  std::vector<Square> squares;
  /// One clue, several, or the total of mines too, which is then needed.
  Depth depth = Depth::clue;
  /// The open numbers that it takes. None can be dropped.
  std::vector<Square> clues;
  /// The mines beside those clues that earlier proofs found.
  std::vector<Square> known_mines;
  /// The total, less all the mines that earlier proofs found.
  int mines_left = 0;
};

}  // namespace minesweeper
