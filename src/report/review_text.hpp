#pragma once

#include <string>
#include <vector>

#include "minesweeper/render/picture.hpp"
#include "review/review.hpp"

// `file` and the names in a replay are untrusted, and are made printable here.
namespace minesweeper {

/// The whole report on one game, with sentences wrapped at `width`.
std::string review_text(const std::string& file, const Review& review, Look look, int width);

/// One game among several.
std::string review_line(const std::string& file, const Review& review);
std::string totals_text(const ReviewTotals& totals);

/// The figures of a game, a line each: who played, the result, the pace and the luck.
std::vector<std::string> review_facts(const Review& review);
/// A guess's risk, and what was better.
std::string guess_remark(const ReviewedMove& move, const Judgement& judgement);

}  // namespace minesweeper
