#pragma once
// What `bench`, `arena` and `merge` print, and the summaries that `merge` reads back.

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "arena/protocol/referee.hpp"
#include "arena/run/bench.hpp"
#include "arena/run/match.hpp"
#include "arena/run/shards.hpp"
#include "support/chance/interval.hpp"
#include "support/io/input.hpp"

namespace minesweeper::arena {

/// "1 game", "12,345 games"
std::string games_text(std::uint64_t count);
/// "411 of 1,000 games: 41.10% (95% interval 38.09% to 44.18%)"
std::string wins_text(std::uint64_t wins, std::uint64_t games);
/// "+0.40 points (95% interval +0.12 to +0.68)"
std::string difference_text(double difference, chance::Interval interval);
/// One line for a terminal. `planned` is 0 where the number of games is not known.
std::string progress_line(std::uint64_t played, std::uint64_t planned, std::uint64_t wins, double seconds);
/// "[#####...............] LABEL, 0:42 left", after so many seconds.
std::string progress_bar(std::uint64_t done, std::uint64_t planned, const std::string& label, double seconds);

std::string summary_text(const BenchSummary& summary);
std::string summary_text(const MatchSummary& summary);
/// `program` is our version: parts that different programs played do not belong together.
std::string summary_json(const BenchSummary& summary, const std::string& program);
std::string summary_json(const MatchSummary& summary, const std::string& program);

/// A line of `--results`.
std::string result_line(const Outcome& outcome);
std::string result_line(const Round& round);

/// The result of a check that a player follows the protocol.
std::string findings_text(const std::vector<CheckResult>& findings);
std::string findings_json(const std::vector<CheckResult>& findings);

/// A part of `--log`.
std::string dialogue_text(const Round& round);
std::string dialogue_text(const std::vector<CheckResult>& findings);

/// Of the summaries that `merge` reads. Keys may be added under one version, but none may change its meaning.
inline constexpr int summary_version = 1;

/// What `summary_json` wrote.
struct StoredSummary {
  ShardInfo part;
  std::string program;
  std::variant<BenchSummary, MatchSummary> summary;
};

/// The one or more summaries in a file, each on one line or many. Throws io::InputError.
std::vector<StoredSummary> read_summaries(const io::File& file);

}  // namespace minesweeper::arena
