#pragma once

#include "minesweeper/domain/layout.hpp"

namespace minesweeper {

/// The layout's 3BV: the fewest clicks that clear it without chords.
int bbbv(const Layout& layout);

}  // namespace minesweeper
