#pragma once

#include <optional>
#include <vector>

#include "render/argument.hpp"

namespace minesweeper {

/// Supposes that the square is a mine, or safe, and follows single numbers until one breaks. Nothing if none does.
std::optional<Refutation> refute(const std::vector<Demand>& demands, Square square, bool supposed_mine);

}  // namespace minesweeper
