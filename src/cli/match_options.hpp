#pragma once

#include "arena/match.hpp"
#include "cli/command.hpp"

namespace minesweeper::cli {

/// --player, --move-time, --sprt, --check and --log.
Options match_options();
/// Throws UsageError or arena::BadCommand.
arena::MatchSettings read_match_settings(const Arguments& arguments);

}  // namespace minesweeper::cli
