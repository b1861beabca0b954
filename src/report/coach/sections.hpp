#pragma once
// A coach's report as words and tables, in both languages.

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "render/text.hpp"
#include "review/coach/coach.hpp"

namespace minesweeper::coaching {

using Row = std::vector<Text>;

struct Section {
  Text title{};
  /// The headings, then the rows. Empty if there are no rows; a column that no row fills is left out.
  std::vector<Row> table{};
  std::vector<Text> remarks{};

  [[nodiscard]] bool empty() const { return table.empty() && remarks.empty(); }
};

/// The title, and what matters most.
Section opening_section(const CoachReport& report);
Section limits_section(const CoachReport& report);
Section levels_section(const CoachReport& report);
Section trend_section(const CoachReport& report);
Section mistakes_section(const CoachReport& report);
Section patterns_section(const CoachReport& report);

/// The rows of that last table: the skills that find a safe square, and of many the most often met.
std::vector<SkillReport> listed_ways_on(const CoachReport& report);

Text level_name(const Level& level);
Text skill_name(const Skill& skill);
/// "the 1-2 pattern", "choosing a guess"
Text skill_task(const Skill& skill);
/// "2025-02-01"
std::string day_of(std::chrono::sys_seconds time);

// Each is empty for nothing.
Text duration_figure(std::optional<double> milliseconds);
Text pace_figure(std::optional<double> bbbv_per_second);
Text share_figure(std::optional<double> share);
Text cost_figure(double wins);

}  // namespace minesweeper::coaching
