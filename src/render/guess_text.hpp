#pragma once

#include <string>

#include "minesweeper/bot/reason.hpp"

namespace minesweeper {

/// "11.3% risk", or "an estimated 11.3% risk".
std::string risk_text(double risk, bool exact);

/// The risk of a guess, and why it fell on its square.
std::string guess_text(const Reason& reason);

}  // namespace minesweeper
