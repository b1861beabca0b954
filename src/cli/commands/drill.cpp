#include <fmt/format.h>

#include <algorithm>

#include "cli/game_options.hpp"
#include "report/coach/coach_report.hpp"
#include "review/drill/mistake_puzzles.hpp"
#include "review/drill/pattern_puzzles.hpp"
#include "support/text/strings.hpp"

namespace minesweeper::cli {
namespace {

program::Words mistake_names() {
  program::Words names = text::all_names<SkillKind>();
  std::ranges::replace(names, text::name_of(SkillKind::pattern), text::name_of(Verdict::needless_guess));
  names.insert(names.end(), pattern_names().begin(), pattern_names().end());
  return names;
}

/// The puzzles, and how the search for them ended.
struct PuzzleSet {
  std::vector<Puzzle> puzzles;
  Exit code = Exit::done;
};

class DrillCommand {
 public:
  explicit DrillCommand(CLI::App& command) : command_(command), games_(command) {
    command
        .add_option("--pattern", pattern_, "Fresh puzzles of this pattern, such as 1-2-1, in place of your mistakes")
        ->option_text("NAME");
    constexpr auto mistakes =
        "Only your mistakes of one kind: a verdict such as wrong-flag, a pattern that you missed, one-number, "
        "several-numbers or mine-count";
    command.add_option("--mistake", mistake_, mistakes)->option_text("NAME");
    command.add_option("--count", count_, "How many puzzles. Default: 10")
        ->option_text("N")
        ->transform(number(1, 1000));
    program::add_seed(command, seed_, "Fixes the puzzles: 0 to 2^64-1. Without it one is drawn, and printed");
    add_language(command, language_);
    add_json(command, json_);
    add_examples(command,
                 {{"minesweeper drill replays --json", "Positions in which you made a mistake."},
                  {"minesweeper drill --pattern 1-2-1 --count 5 --json", "Fresh positions with one pattern."}});
  }

  [[nodiscard]] Exit run(const Console& console) const {
    check_options();
    const PuzzleSet set = pattern_ ? fresh_puzzles(console) : own_mistakes(console);
    for (const Puzzle& puzzle : set.puzzles) {
      console.out << puzzle_json(puzzle, seed_, language_);
    }
    return set.code;
  }

 private:
  void check_options() const {
    refuse_together(command_, "--pattern", {"FILE", "--mistake", "--player", "--from"},
                    "its puzzles are fresh. For the patterns that you missed, use --mistake NAME");
    check_name("--pattern", pattern_, pattern_names());
    check_name("--mistake", mistake_, mistake_names());
    if (!json_) {
      throw UsageError("drill prints its puzzles only with --json");
    }
  }

  void check_name(const std::string& option, const std::optional<std::string>& name,
                  const program::Words& known) const {
    if (name && std::ranges::count(known, *name) == 0) {
      refuse_value(command_, option, text::listed(known, " or "));
    }
  }

  [[nodiscard]] PuzzleSet fresh_puzzles(const Console& console) const {
    const std::vector<Puzzle> puzzles = pattern_puzzles(*pattern_, count_, seed_);
    note_shortfall(puzzles.size(), "the search passed its work budget", console);
    return {puzzles, puzzles.size() < count_ ? Exit::no_answer : Exit::done};
  }

  [[nodiscard]] PuzzleSet own_mistakes(const Console& console) const {
    MistakePuzzles draw(count_, seed_, mistake_);
    const std::function take = [&draw](const GameStudy& game) { draw.add(game); };
    const WalkOutcome outcome = games_.study(games_.source(console), take, console);
    const std::vector<Puzzle> puzzles = draw.puzzles();
    note_shortfall(puzzles.size(), "the games that were read have no more such mistakes", console);
    return {puzzles, outcome.exit_code()};
  }

  void note_shortfall(std::size_t found, const std::string& cause, const Console& console) const {
    if (found < count_) {
      console.complain(fmt::format("found {} of {} puzzles: {}", found, count_, cause));
    }
  }

  const CLI::App& command_;
  StudyOptions games_;
  std::optional<std::string> pattern_;
  std::optional<std::string> mistake_;
  std::size_t count_ = 10;
  std::uint64_t seed_ = 0;
  Language language_{};
  bool json_ = false;
};

}  // namespace

void add_drill(program::Shell& shell) {
  shell.add_command<DrillCommand>("drill", "Make puzzles of your own mistakes, or of a pattern");
}

}  // namespace minesweeper::cli
