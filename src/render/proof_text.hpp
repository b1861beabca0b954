#pragma once

#include <string>

#include "minesweeper/bot/bot.hpp"

namespace minesweeper {

/// The simplest argument for a proved move, in words.
std::string proof_text(const View& view, const Decision& decision);

}  // namespace minesweeper
