#pragma once

#include <functional>

#include "arena/schedule.hpp"
#include "arena/stop.hpp"

namespace minesweeper::arena {

/// Every core that this process may use.
int default_threads();

/// How a run's games are shared among threads.
struct Crew {
  int threads = 1;
  /// A thread takes games until they have this many squares, so that quick games share the cost of a hand-over.
  int batch_squares = 1;
  /// How many batches each thread may finish while an earlier, slow one is still in play. It bounds the memory.
  int lead = 256;
};

/// Adds a game that has been played to the totals.
using Entry = std::function<void()>;
/// Plays games, one at a time. It may throw Stopped.
using Table = std::function<Entry(Game)>;

/// Plays the schedule at one table a thread, and runs the entries one at a time, in the order of the games.
/// Returns false if it was stopped. The games entered are then the first ones, so quick games are not favoured.
bool play_in_order(Schedule& schedule, const Crew& crew, const StopFlag& stop, const std::function<Table()>& new_table);

}  // namespace minesweeper::arena
