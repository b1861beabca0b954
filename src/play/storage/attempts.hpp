#pragma once
// The answers that were given to puzzles. Nothing here throws: the store tells of its failures.

#include <chrono>
#include <string>
#include <vector>

#include "play/storage/game_store.hpp"
#include "review/drill/pattern_puzzles.hpp"
#include "review/drill/standings.hpp"

namespace minesweeper::play {

struct Attempt {
  Moment moment;
  std::chrono::sys_seconds at{};
  bool is_solved = false;
};

/// All of them, or none.
bool save_attempts(GameStore& store, const std::vector<Attempt>& attempts);

Standings load_standings(GameStore& store);
/// The fresh puzzles of a pattern that are due, the oldest miss first.
std::vector<Puzzle> due_pattern_puzzles(GameStore& store, const std::string& pattern, std::size_t most);

}  // namespace minesweeper::play
