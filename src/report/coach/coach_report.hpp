#pragma once
// What `coach` and `drill --json` print. sections.hpp puts a report in words and tables, which the text and the page
// then only lay out. The names of games, files and players are untrusted, and are made printable here.

#include <cstdint>
#include <string>
#include <vector>

#include "render/text.hpp"
#include "review/coach/coach.hpp"
#include "review/drill/puzzle.hpp"

namespace minesweeper {

/// How a `drill` command names the games of a report.
struct DrillSource {
  /// Files and folders; none for the games that `play` has kept.
  std::vector<std::string> paths{};
  /// Such as `--player` and its value.
  std::vector<std::string> options{};
};

struct CoachLook {
  Language language = Language::english;
  DrillSource source{};
  /// These two are for the text only.
  int width = 80;
  bool color = false;
};

std::string coach_text(const CoachReport& report, const CoachLook& look);
std::string coach_json(const CoachReport& report, const CoachLook& look);
/// One self-contained file, with no script.
std::string coach_page(const CoachReport& report, const CoachLook& look);

/// One line, to paste into a shell. A report in Spanish leads to a drill in Spanish.
std::string drill_command(const Practice& practice, const CoachLook& look);

std::string puzzle_json(const Puzzle& puzzle, std::uint64_t seed, Language language);

}  // namespace minesweeper
