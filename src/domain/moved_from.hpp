#pragma once

#include "minesweeper/domain/grid.hpp"
#include "minesweeper/domain/rule_error.hpp"

namespace minesweeper {

inline void refuse_if_moved_from(const Grid& grid) {
  if (grid.size().rows == 0) {
    throw RuleError("this object was moved from, and holds no board");
  }
}

}  // namespace minesweeper
