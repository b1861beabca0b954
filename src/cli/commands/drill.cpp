#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/game_options.hpp"
#include "cli/game_screen.hpp"
#include "cli/long_run.hpp"
#include "play/drill/drill_app.hpp"
#include "play/drill/phrases.hpp"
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
  /// Why there are fewer than were asked for, if there are.
  std::string shortfall{};
  bool had_games = true;
};

std::string why_no_more(const GameSource& source, const WalkOutcome& outcome) {
  if (source.parts == 0) {
    return "play has kept no game yet";
  }
  return std::cmp_equal(outcome.bad_parts, source.parts) ? "no file could be read"
                                                         : "the games that were read have no more such mistakes";
}

class DrillCommand {
 public:
  explicit DrillCommand(CLI::App& command) : command_(command), games_(command), screen_(command) {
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
    program::add_seed(command, seed_,
                      "Fixes the draw of puzzles: 0 to 2^64-1. Without it one is drawn, which --json prints");
    add_json(command, json_);
    add_examples(
        command,
        {{"minesweeper drill", "Puzzles from the mistakes in the games that you have played. Press ? for the keys."},
         {"minesweeper drill --pattern 1-2-1", "Fresh positions with one pattern."},
         {"minesweeper drill replays --json", "Print the positions of the mistakes in a folder of games."}});
  }

  [[nodiscard]] Exit run(const Console& console) const {
    check_options();
    if (json_) {
      return print_puzzles(console);
    }
    check_terminal(console);
    return run_drill(console);
  }

 private:
  void check_options() const {
    refuse_together(command_, "--pattern", {"FILE", "--mistake", "--player", "--from"},
                    "its puzzles are fresh. For the patterns that you missed, use --mistake NAME");
    check_name("--pattern", pattern_, pattern_names());
    check_name("--mistake", mistake_, mistake_names());
  }

  void check_terminal(const Console& console) const {
    if (std::ranges::count(games_.for_drill().paths, "-") > 0) {
      throw UsageError("drill reads keys from standard input, so it takes games from there only with --json");
    }
    if (!has_terminal(console)) {
      throw Failure(Exit::bad_input, "drill needs a terminal for its input and output; --json works without one");
    }
  }

  void check_name(const std::string& option, const std::optional<std::string>& name,
                  const program::Words& known) const {
    if (name && std::ranges::count(known, *name) == 0) {
      refuse_value(command_, option, text::listed(known, " or "));
    }
  }

  // It reads no earlier answer and no setting, so that a seed always gives the same lines.
  [[nodiscard]] Exit print_puzzles(const Console& console) const {
    const Language language = screen_.language().value_or(Language::english);
    const PuzzleSet set = pattern_ ? fresh_puzzles({}, console) : own_mistakes({}, language, console);
    note_shortfall(set, console);
    for (const Puzzle& puzzle : set.puzzles) {
      console.out << puzzle_json(puzzle, seed_, language);
    }
    return set.code;
  }

  [[nodiscard]] Exit run_drill(const Console& console) const {
    play::SystemPlatform platform;
    play::Desk desk(platform, screen_.language());
    const PuzzleSet set = puzzles_for(desk, console);
    if (set.puzzles.empty() || set.code == Exit::interrupted) {
      tell_of_no_drill(set, desk.language(), console);
      return set.code;
    }
    play::DrillApp app(desk, set.puzzles);
    const Exit exit = screen_.run(app, console);
    return std::max(set.code, take_leave(app.summary(), desk.language(), exit, platform, console));
  }

  // What was missed takes at most half of a pattern's drill, so that the pattern is learnt and not the positions.
  [[nodiscard]] PuzzleSet puzzles_for(play::Desk& desk, const Console& console) const {
    play::GameStore& store = desk.storage().games();
    return pattern_ ? fresh_puzzles(play::due_pattern_puzzles(store, *pattern_, (count_ + 1) / 2), console)
                    : own_mistakes(play::load_standings(store), desk.language(), console);
  }

  [[nodiscard]] PuzzleSet fresh_puzzles(const std::vector<Puzzle>& due, const Console& console) const {
    ProgressLine progress(console);
    const std::function show = [&](std::size_t found) { progress.show_bar(found, count_); };
    const std::vector<Puzzle> puzzles =
        topped_up(due, pattern_puzzles(*pattern_, count_, seed_, usual_patience, show), count_);
    return {puzzles, puzzles.size() < count_ ? Exit::no_answer : Exit::done, "the search passed its work budget"};
  }

  [[nodiscard]] PuzzleSet own_mistakes(const Standings& standings, Language language, const Console& console) const {
    MistakePuzzles draw(count_, seed_, mistake_, standings);
    const std::function take = [&draw](const GameStudy& game) { draw.add(game); };
    const GameSource source = games_.source(language, console);
    const WalkOutcome outcome = games_.study(source, take, console);
    draw.warn_of_tangles(warnings_to(console));
    return {draw.puzzles(), outcome.exit_code(), why_no_more(source, outcome), source.parts > 0};
  }

  void note_shortfall(const PuzzleSet& set, const Console& console) const {
    if (set.puzzles.size() < count_) {
      console.complain(fmt::format("found {} of {} puzzles: {}", set.puzzles.size(), count_, set.shortfall));
    }
  }

  void tell_of_no_drill(const PuzzleSet& set, Language language, const Console& console) const {
    if (set.code == Exit::done) {
      console.complain((set.had_games ? play::say::nothing_to_drill() : play::say::no_kept_games()).in(language));
    } else {
      note_shortfall(set, console);
    }
  }

  const CLI::App& command_;
  StudyOptions games_;
  ScreenOptions screen_;
  std::optional<std::string> pattern_;
  std::optional<std::string> mistake_;
  std::size_t count_ = 10;
  std::uint64_t seed_ = 0;
  bool json_ = false;
};

}  // namespace

void add_drill(program::Shell& shell) {
  shell.add_command<DrillCommand>("drill", "Solve puzzles made of your own mistakes, or of a pattern");
}

}  // namespace minesweeper::cli
