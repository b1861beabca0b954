#pragma once

#include <string>

#include "review/review.hpp"

namespace minesweeper {

/// One line.
std::string review_json(const std::string& file, const Review& review);

}  // namespace minesweeper
