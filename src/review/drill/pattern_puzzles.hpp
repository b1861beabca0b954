#pragma once
// Fresh puzzles come from games on a small board, which is the denser the larger the pattern's numbers are. A game goes
// on by single numbers. Where they are stuck and several numbers prove a safe square, the position is a puzzle if the
// easiest way on is the pattern. Where nothing is provable, the game makes a lucky guess. Each game gives one puzzle.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "review/drill/puzzle.hpp"

namespace minesweeper {

/// The patterns that can be the easiest way on.
const std::vector<std::string>& pattern_names();

/// How many games in a row may give no new puzzle.
inline constexpr int usual_patience = 200'000;

/// Different puzzles for one of those names; fewer than `count` only if the patience runs out.
std::vector<Puzzle> pattern_puzzles(const std::string& pattern, std::size_t count, std::uint64_t seed,
                                    int patience = usual_patience);

}  // namespace minesweeper
