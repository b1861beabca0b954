#pragma once

#include <cstdint>
#include <string>

#include "arena/pairing.hpp"
#include "arena/schedule.hpp"

// The phrases that the reports of `bench` and `arena` share.
namespace minesweeper::arena {

/// "12,345"
std::string grouped(std::uint64_t count);
/// "1 game", "12,345 games"
std::string games_in_words(std::uint64_t count);
/// "41.10% (95% interval 40.14% to 42.07%)"
std::string rate_in_words(double rate, chance::Interval interval);
/// The same for so many wins.
std::string wins_in_words(std::uint64_t wins, std::uint64_t games);
/// "+0.40 points (95% interval +0.12 to +0.68)"
std::string difference_in_words(double difference, chance::Interval interval);
/// Lines that say which games were played, and whether that was all of them.
std::string run_heading(const Plan& plan, bool partial, std::uint64_t games_played);
/// "game 7 (seed 8113)", with no seed for a given layout.
std::string game_in_words(const Plan& plan, std::uint64_t index);

/// One line for a terminal. `planned` is 0 where the number of games is not known.
std::string progress_line(std::uint64_t played, std::uint64_t planned, std::uint64_t wins, double seconds);

}  // namespace minesweeper::arena
