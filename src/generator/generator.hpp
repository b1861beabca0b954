#pragma once

#include <cstdint>
#include <optional>

#include "generator/request.hpp"
#include "minesweeper/domain/layout.hpp"

namespace minesweeper {

struct GradedLayout {
  Layout layout;
  /// The hardest kind of step that clears it from the start square. Nothing unless guesses were forbidden.
  std::optional<Depth> grade;
};

/// A board that meets the request, or nothing within the work budget, which takes seconds to spend.
/// A request and seed keep their layout in every release. Throws RuleError if the setup allows no deal.
std::optional<GradedLayout> generate(const BoardRequest& request, std::uint64_t seed);

}  // namespace minesweeper
