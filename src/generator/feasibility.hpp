#pragma once

#include "generator/request.hpp"

namespace minesweeper {

/// Throws RuleError, with the cause, for a request that can quickly be proved impossible. It may still be so if not.
void check_feasible(const BoardRequest& request);

}  // namespace minesweeper
