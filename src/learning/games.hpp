#pragma once
// Making many boards, and playing them. The answers go into the caller's arrays.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "learning/arrays.hpp"
#include "learning/batch.hpp"
#include "minesweeper/bot/strength.hpp"
#include "minesweeper/generator/generator.hpp"

namespace minesweeper::learning {

/// A layout for each seed.
void deal_layouts(const Setup& setup, std::span<const std::uint64_t> seeds, const Workers& workers,
                  std::span<bool> layouts);

/// A layout for each seed, with its 3BV, and its grade as the value of a Depth or else -1. Throws RuleError for a
/// request that is impossible, and NoAnswer past the budget.
void generate_layouts(const BoardRequest& request, std::span<const std::uint64_t> seeds, const Workers& workers,
                      std::span<bool> layouts, std::span<int> bbbvs, std::span<int> grades);

/// The bot plays each layout from the start square.
void play_layouts(const BoardArray& layouts, Square start, Strength strength, const Workers& workers,
                  std::span<bool> won);

/// The bot plays the games of `bench` with this seed, as many as `won` holds. Each game has a seed of its own.
void bench_bot(const Setup& setup, std::uint64_t seed, Strength strength, const Workers& workers,
               std::span<std::uint64_t> seeds, std::span<bool> won);

/// Names the squares to open next.
using Policy = std::function<std::vector<Square>()>;

/// A policy plays those games, after the first click, and reads each position from `view`. As in the arena, a
/// reply that opens nothing new or leaves the board is illegal, and loses.
void bench_policy(const Setup& setup, std::uint64_t seed, const Policy& policy, std::span<Cell> view,
                  std::span<bool> won, std::span<bool> illegal);

}  // namespace minesweeper::learning
