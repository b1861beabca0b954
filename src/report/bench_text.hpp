#pragma once

#include <string>

#include "arena/bench.hpp"

namespace minesweeper::arena {

std::string summary_text(const BenchSummary& summary);
/// A line of `--results`.
std::string result_line(const Outcome& outcome);

}  // namespace minesweeper::arena
