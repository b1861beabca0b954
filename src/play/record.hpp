#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "minesweeper/domain/layout.hpp"
#include "minesweeper/domain/move.hpp"
#include "play/rules.hpp"

namespace minesweeper::play {

using Millis = std::chrono::milliseconds;

/// One action on one square, with the time on the clock.
struct Step {
  Action action = Action::open;
  Square square{};
  Millis at{};

  friend bool operator==(const Step&, const Step&) = default;
};

/// Where a board comes from.
enum class Source { seed, daily, file };

/// All that is needed to begin a game, or to go on with it.
struct Record {
  /// Tells this game from others with the same seed.
  std::uint64_t id = 0;
  Rules rules{};
  Source source = Source::seed;
  std::uint64_t seed = 0;
  /// A square that is opened for the player, before the clock starts.
  std::optional<Square> start{};
  /// Nothing until the first click, unless the board was given.
  std::optional<Layout> layout{};
  std::vector<Step> steps{};
  Millis time{};
  /// The engine helped, or the player could know the board.
  bool helped = false;

  friend bool operator==(const Record&, const Record&) = default;
};

/// The one board of a day. Its seed is the date, as in 20250131.
Record daily_record(std::chrono::year_month_day day);

/// A given layout, to be played as it is.
Record record_of(const Layout& layout, std::optional<Square> start);

/// "Expert", "Daily 2025-01-31".
Text title_of(const Record& record);
/// "seed 42"
Text origin_of(const Record& record);

}  // namespace minesweeper::play
