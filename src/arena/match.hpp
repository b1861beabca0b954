#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "arena/contestant.hpp"
#include "arena/schedule.hpp"
#include "arena/sprt.hpp"
#include "arena/standings.hpp"

namespace minesweeper::arena {

struct MatchSettings {
  std::vector<Entrant> entrants;
  Conditions conditions;
  /// Compares the first two entrants, and ends the match when it decides.
  std::optional<Sprt> sprt;
};

struct MatchSummary {
  Plan plan;
  MatchSettings settings;
  /// The match was stopped before its last game or its decision.
  bool partial = false;
  Standings standings;

  /// Undecided if there is no test.
  [[nodiscard]] Decision decision() const;
  /// The name that a player gave, or else its command. Safe to print.
  [[nodiscard]] std::string name_of(std::size_t player) const;
  /// Adds another shard of the same match.
  MatchSummary& operator+=(const MatchSummary& other);
};

/// Hears of each round, in order, on one thread at a time.
using MatchListener = std::function<void(const Round&)>;

/// Lets every entrant play every game of a schedule. A decision raises `stop`. Throws BadCommand.
MatchSummary play_match(Schedule& schedule, const MatchSettings& settings, int threads, StopFlag& stop,
                        const MatchListener& listener);

}  // namespace minesweeper::arena
