#pragma once

#include <string>
#include <vector>

#include "arena/compliance.hpp"
#include "arena/match.hpp"

namespace minesweeper::arena {

/// The names that JSON uses.
std::string word_for(Fault fault);
std::string word_for(Comparison comparison);
std::string word_for(Decision decision);

std::string summary_text(const MatchSummary& summary);
/// A round's part of `--log`.
std::string dialogue_text(const Round& round);

std::string findings_text(const std::vector<Finding>& findings);
std::string dialogue_text(const std::vector<Finding>& findings);

}  // namespace minesweeper::arena
