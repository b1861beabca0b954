#pragma once

#include <string>

#include "minesweeper/bot/bot.hpp"

namespace minesweeper {

/// What and where: "flag (1,0), (1,1), (2,1)". A long list of squares is cut short.
std::string describe(const Move& move);

/// Why, in full sentences: "The 3 at (2,0) has only these three covered neighbours." A longer proof comes in
/// steps, numbered [1], [2] and so on. The view is the one before the move.
/// Throws RuleError, with the cause, if the decision does not fit the view.
std::string explain(const View& view, const Decision& decision);

}  // namespace minesweeper
