#pragma once

#include <cstdint>
#include <optional>

#include "generator/judge.hpp"
#include "generator/request.hpp"

namespace minesweeper {

/// A board that meets the request, or nothing within the work budget, which takes seconds to spend.
/// A request and seed keep their layout in every release. Throws RuleError if the setup allows no deal.
std::optional<GradedLayout> generate(const BoardRequest& request, std::uint64_t seed);

}  // namespace minesweeper
