#pragma once

#include "formats/contents.hpp"

namespace minesweeper {

/// Throws RuleError unless a caller's game keeps to what the writers and the review assume.
void check_recording(const Recording& game);

}  // namespace minesweeper
