#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "minesweeper/domain/layout.hpp"
#include "minesweeper/solver/odds.hpp"

namespace minesweeper {

/// So many layouts, each drawn independently and uniformly from all that fit the view's numbers and total. Flags are
/// not evidence. A seed repeats its layouts within one release. Nothing where counting would pass its work budget.
/// Throws Contradiction, or RuleError for a negative count.
std::optional<std::vector<Layout>> sample_layouts(const View& view, int count, std::uint64_t seed);

}  // namespace minesweeper
