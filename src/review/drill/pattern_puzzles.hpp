#pragma once
// Fresh puzzles come from games on a small board, which is the denser the larger the pattern's numbers are. A game goes
// on by single numbers. Where they are stuck and several numbers prove a safe square, the position is a puzzle if the
// easiest way on is the pattern. Where nothing is provable, the game makes a lucky guess. Each game gives one puzzle.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "review/drill/puzzle.hpp"

namespace minesweeper {

/// The patterns that can be the easiest way on.
const std::vector<std::string>& pattern_names();

/// How many games in a row may give no new puzzle.
inline constexpr int usual_patience = 200'000;

/// Different puzzles for one of those names; fewer than `count` only if the patience runs out. A rare pattern
/// takes seconds, so `on_found` is told how many there are so far.
std::vector<Puzzle> pattern_puzzles(
    const std::string& pattern, std::size_t count, std::uint64_t seed, int patience = usual_patience,
    const std::function<void(std::size_t)>& on_found = [](std::size_t) {});

/// These puzzles, and then those of the others that are not among them, up to `count`.
std::vector<Puzzle> topped_up(std::vector<Puzzle> puzzles, std::vector<Puzzle> others, std::size_t count);

/// A character a square, in reading order: its number, or `H`.
std::string faces_of(const View& view);

/// All that must be kept of a fresh puzzle to set it again.
struct StoredPuzzle {
  std::uint64_t id = 0;
  std::string pattern{};
  std::string faces{};
  int mines = 0;
};

/// Nothing if the position does not have that id.
std::optional<Puzzle> restore_pattern_puzzle(const StoredPuzzle& stored);

}  // namespace minesweeper
