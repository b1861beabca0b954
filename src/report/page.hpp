#pragma once

#include <string>

#include "report/tour.hpp"

namespace minesweeper {

/// One self-contained web page that steps through the game.
std::string page_of(const Tour& tour);

}  // namespace minesweeper
