#pragma once
// One thing to practise, in words, with the part of a position that shows it.

#include <vector>

#include "render/walkthrough.hpp"
#include "report/analysis/risk_map.hpp"
#include "review/coach/coach.hpp"

namespace minesweeper::coaching {

struct Lesson {
  Text title{};
  /// Why it is worth practising, and how.
  Text reason{};
  /// The example's game and move, what was done there, and what could have been seen.
  Text source{};
  Text remark{};
  Walkthrough proof{};
};

Lesson lesson_of(const Practice& practice, const CoachReport& report);

enum class Highlight { none, clue, key, played };

/// The squares around a moment's key and its proof: at most 13 rows of 19.
risk_map::Viewport viewport_of(const Moment& moment);
Highlight highlight_at(const Moment& moment, Square square);

}  // namespace minesweeper::coaching
