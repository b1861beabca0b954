#pragma once

#include "minesweeper/bot/bot.hpp"

namespace minesweeper {

/// Throws RuleError, with the cause, if a caller's decision cannot have been made on this view. It checks where the
/// squares are, and up to `largest_checked_area` that the view proves what is claimed, or gives the risk.
void check_fits(const View& view, const Decision& decision);

}  // namespace minesweeper
