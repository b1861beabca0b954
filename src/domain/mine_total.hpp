#pragma once

#include <string>

#include "minesweeper/domain/rule_error.hpp"
#include "minesweeper/domain/square.hpp"

namespace minesweeper {

inline void check_mine_total(Size size, int mines) {
  if (mines < 0 || mines > size.area()) {
    throw RuleError("a " + std::to_string(size.rows) + "x" + std::to_string(size.columns) + " board holds 0 to " +
                    std::to_string(size.area()) + " mines, not " + std::to_string(mines));
  }
}

}  // namespace minesweeper
