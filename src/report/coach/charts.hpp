#pragma once
// The pictures of the coach's page, as inline SVG. Their colours come from the page's style sheet.

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "render/text.hpp"
#include "review/coach/coach.hpp"

namespace minesweeper::coaching {

/// Any text, as the content of an element.
std::string html_text(const std::string& text);

struct Bar {
  Text label;
  double value = 0;
  Text figure;
};

/// The longest few, in order. Empty if no bar has any length.
std::string bar_chart(const Text& title, std::vector<Bar> bars, Language language);

struct TrendMeasure {
  Phrase name;
  std::optional<double> (*value)(const Period&);
  Text (*figure)(std::optional<double>);
  /// Where its scale must end.
  double most = std::numeric_limits<double>::max();
};

/// One measure of a level that has a trend, against the date. Empty if its periods lack that measure.
std::string trend_chart(const LevelReport& level, const TrendMeasure& measure, Language language);

/// The part of a position that shows a moment.
std::string example_picture(const Moment& moment);

}  // namespace minesweeper::coaching
