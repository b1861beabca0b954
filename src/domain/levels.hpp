#pragma once

#include <array>
#include <cstddef>

#include "minesweeper/domain/deal.hpp"
#include "support/text/names.hpp"

namespace minesweeper {

inline constexpr int largest_area = longest_side * longest_side;

enum class StandardLevel { beginner_level, intermediate_level, expert_level };

constexpr auto names_of(StandardLevel) { return text::names("beginner", "intermediate", "expert"); }

constexpr Level level_named(StandardLevel name) {
  return std::array{beginner, intermediate, expert}.at(static_cast<std::size_t>(name));
}

}  // namespace minesweeper
