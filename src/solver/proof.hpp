#pragma once

#include <vector>

#include "minesweeper/domain/square.hpp"
#include "minesweeper/solver/depth.hpp"
#include "support/text/names.hpp"

namespace minesweeper {

constexpr auto names_of(Depth) { return text::names("clue", "clues", "count"); }

/// How a position differs from a whole board with its total, for those who prove things of it.
struct ProofScope {
  /// If false, no proof rests on the view's total.
  bool has_total = true;
  /// Covered squares that the reader cannot see. They may hold a clue's mines, but no proof settles them.
  std::vector<Square> unseen{};
};

/// Why some covered squares are all safe, or all mines. Every list is in reading order.
struct Proof {
  bool mined = false;
  std::vector<Square> squares;
  /// At Depth::count, the total cannot be dropped.
  Depth depth = Depth::clue;
  /// The open numbers that it takes. None can be dropped.
  std::vector<Square> clues;
  /// The mines beside those clues that earlier proofs found. In an Explanation, at Depth::count, all that they found.
  std::vector<Square> known_mines;
  /// The total, less all the mines that earlier proofs found.
  int mines_left = 0;
};

}  // namespace minesweeper
