#pragma once

#include <cstdint>
#include <string>

#include "arena/schedule.hpp"
#include "cli/command.hpp"

/// The options that `bench` and `arena` share, each with its reader.
namespace minesweeper::cli {

/// Those that choose the games: the setup, --seed, --games, --boards and --shard.
Options schedule_options(const std::string& default_games);
/// Given boards are read, and their faults thrown, as the schedule goes on.
arena::Schedule read_schedule(const Arguments& arguments, std::uint64_t default_games);

/// --threads, --results and --json.
Options running_options();
int read_threads(const Arguments& arguments);

}  // namespace minesweeper::cli
