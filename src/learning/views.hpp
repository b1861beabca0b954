#pragma once
// Answers about each of many views. `mines` has a total for each, and the answers go into the caller's arrays. A view
// that is faulty, or that no layout fits, throws RuleError with its index and the cause.

#include <cstdint>
#include <span>

#include "learning/arrays.hpp"
#include "learning/batch.hpp"
#include "minesweeper/bot/strength.hpp"

namespace minesweeper::learning {

/// A risk a square, and NaN for an open one.
void find_risks(const BoardArray& views, std::span<const int> mines, const Workers& workers, std::span<double> risks,
                std::span<bool> exact);

/// A row and a column for each: a safe square, or the bot's guess; `start` if nothing is open; -1, -1 if it is cleared.
void find_moves(const BoardArray& views, std::span<const int> mines, Strength strength, Square start,
                const Workers& workers, std::span<std::int64_t> squares, std::span<double> risks,
                std::span<bool> exact);

/// So many layouts for each, uniform among those that fit. Throws NoAnswer where they cannot be counted.
void draw_samples(const BoardArray& views, std::span<const int> mines, std::size_t count, std::uint64_t seed,
                  const Workers& workers, std::span<bool> layouts);

}  // namespace minesweeper::learning
