#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "arena/schedule.hpp"

namespace minesweeper::arena {

/// Summaries that do not make up one whole run. The message names the part at fault.
class MergeError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// What a stored summary says of its place in a run.
struct Part {
  /// Its file and line.
  std::string source;
  /// All that the parts of one run have in common, by name.
  std::map<std::string, std::string> settings;
  Plan plan;
  bool partial = false;
  std::uint64_t games_played = 0;
};

/// Throws MergeError unless the parts are every shard of one run, each once and each played to its end.
void check_parts(const std::vector<Part>& parts);

}  // namespace minesweeper::arena
