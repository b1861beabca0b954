#pragma once

#include <string>
#include <vector>

#include "arena/bench.hpp"
#include "arena/compliance.hpp"
#include "arena/match.hpp"

namespace minesweeper::arena {

/// Of the summaries that `merge` reads. Keys may be added under one version, but none may change its meaning.
inline constexpr int summary_version = 1;

/// `program` is our version: parts that different programs played do not belong together.
std::string summary_json(const BenchSummary& summary, const std::string& program);
std::string summary_json(const MatchSummary& summary, const std::string& program);
/// A line of `--results`.
std::string result_line(const Round& round);
std::string findings_json(const std::vector<Finding>& findings);

}  // namespace minesweeper::arena
