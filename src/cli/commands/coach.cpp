#include "review/coach/coach.hpp"

#include "cli/game_options.hpp"
#include "cli/long_run.hpp"
#include "cli/narrator.hpp"
#include "play/words/phrases.hpp"
#include "report/coach/coach_report.hpp"

namespace minesweeper::cli {
namespace {

class CoachCommand {
 public:
  explicit CoachCommand(CLI::App& command) : games_(command), color_(command) {
    command.add_flag("--unique", unique_, "Leave out a game that repeats an earlier one, move for move");
    as_output(command.add_option("--html", page_, "Also write the report as one web page, with charts"));
    add_language(command, language_);
    add_json(command, json_);
    add_examples(command, {{"minesweeper coach", "What the games that you have played say that you should practise."},
                           {"minesweeper coach replays", "The same for the games in a folder."},
                           {"minesweeper coach replays --html coach.html", "The same as a page with charts."},
                           {"minesweeper coach club --player Ada", "One player's games among those of many."}});
  }

  [[nodiscard]] Exit run(const Console& console) const {
    const GameSource source = games_.source(language_, console);
    RunFile page(page_);
    Coach coach({source.is_complete, unique_, games_.names_a_player()});
    const std::function take = [&coach](const GameStudy& game) { coach.add(game); };
    const WalkOutcome outcome = games_.study(source, take, console);
    CoachReport report = coach.report();
    report.bad_files = outcome.bad_parts;
    report.is_partial = outcome.is_partial;
    if (report.games > 0) {
      publish(report, page, console);
    } else if (outcome.exit_code() == Exit::done) {
      tell_of_no_games(report, console);
    }
    return outcome.exit_code();
  }

 private:
  void tell_of_no_games(const CoachReport& report, const Console& console) const {
    console.complain(play::say::no_kept_games().in(language_));
    if (json_) {
      console.out << coach_json(report, {language_});
    }
  }

  void publish(const CoachReport& report, RunFile& page, const Console& console) const {
    const CoachLook look{language_, games_.for_drill(), std::min(text_width(console), 80), color_.is_on(console)};
    page.write(report, [&look](const CoachReport& whole) { return coach_page(whole, look); });
    page.finish(report.is_partial, console);
    console.out << (json_ ? coach_json(report, look) : coach_text(report, look));
  }

  StudyOptions games_;
  program::ColorOption color_;
  bool unique_ = false;
  std::optional<std::string> page_;
  Language language_{};
  bool json_ = false;
};

}  // namespace

void add_coach(program::Shell& shell) {
  shell.add_command<CoachCommand>("coach", "Tell from many games what is most worth practising");
}

}  // namespace minesweeper::cli
