#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "arena/schedule.hpp"
#include "arena/stop.hpp"
#include "arena/tally.hpp"
#include "minesweeper/bot/strength.hpp"

namespace minesweeper::arena {

struct BenchSettings {
  Strength strength = Strength::strong;
  /// Also rate each game with the low-variance estimator, which needs dealt layouts.
  bool estimate = false;
  /// With `estimate`, a strength to rate on the same games.
  std::optional<Strength> against;
};

struct BenchSummary {
  Plan plan;
  BenchSettings settings;
  /// The run was stopped before its last game.
  bool partial = false;
  Tally tally;
  double cpu_seconds = 0;

  /// Adds another shard of the same run.
  BenchSummary& operator+=(const BenchSummary& other);
};

/// Hears of each game, in order, on one thread at a time.
using BenchListener = std::function<void(const Outcome&)>;

/// Lets the bot play a schedule.
BenchSummary bench(Schedule& schedule, const BenchSettings& settings, int threads, const StopFlag& stop,
                   const BenchListener& listener);

}  // namespace minesweeper::arena
