#pragma once

#include <vector>

#include "minesweeper/domain/square.hpp"

namespace minesweeper {

/// A chord opens the unflagged neighbours of an open number that has as many flags around it.
enum class Action { open, flag, unflag, chord };

/// One action on one or more squares, taken in order.
struct Move {
  Action action = Action::open;
  std::vector<Square> squares;

  friend bool operator==(const Move&, const Move&) = default;
};

/// A safe square that a move uncovered.
struct Opened {
  Square square;
  int number = 0;

  friend bool operator==(const Opened&, const Opened&) = default;
};

}  // namespace minesweeper
