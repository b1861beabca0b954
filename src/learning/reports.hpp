#pragma once
// What `analyse --json` and `review --json` print, for another program to parse.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/analysis.hpp"
#include "learning/arrays.hpp"
#include "learning/batch.hpp"
#include "render/text.hpp"

namespace minesweeper::learning {

/// For the array's first view. With no total, or with a cut, the risks are estimates at the density.
/// Throws RuleError, with the cause.
std::string analysis_line(const BoardArray& views, std::optional<int> mines, const NoTotal& unknowns,
                          AnalysisOptions options, Language language);

/// A line for each game of a file, and then the flaws that its reader read past. Throws FileError.
std::pair<std::vector<std::string>, std::vector<std::string>> review_lines(const std::string& path, Language language,
                                                                           const Workers& workers);

}  // namespace minesweeper::learning
