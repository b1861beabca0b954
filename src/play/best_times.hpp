#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/record.hpp"

namespace minesweeper::play {

struct BestTime {
  Rules rules{};
  Millis time{};
  std::uint64_t seed = 0;
  /// As in 2025-01-31.
  std::string date{};

  friend bool operator==(const BestTime&, const BestTime&) = default;
};

/// One for each set of rules, from the fewest mines to the most.
using BestTimes = std::vector<BestTime>;

/// Enters the time if it is the best for its rules. Returns the best time before it, if there was one.
std::optional<Millis> enter(BestTimes& times, const BestTime& time);

}  // namespace minesweeper::play
