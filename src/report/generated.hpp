#pragma once

#include <cstdint>
#include <string>

#include "generator/generator.hpp"

namespace minesweeper {

/// One line of `generate --json`. `seed` makes this board again.
std::string generated_json(const GradedLayout& board, Square start, std::uint64_t seed);

}  // namespace minesweeper
