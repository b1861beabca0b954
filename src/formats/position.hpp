#pragma once

#include "minesweeper/domain/view.hpp"

namespace minesweeper {

/// What a player sees, as a file holds it. Nothing has checked that its numbers agree with each other.
struct SavedPosition {
  View view;
  /// False where the file gives no total of mines. The view's total is then 0.
  bool has_total = true;
};

/// The same numbers and flags with another total. Throws RuleError if that does not fit the board.
View with_total(const View& view, int mines);

}  // namespace minesweeper
