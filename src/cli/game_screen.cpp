#include "cli/game_screen.hpp"

#include <algorithm>
#include <ostream>
#include <vector>

namespace minesweeper::cli {
namespace {

// Each is told once, in its last place, so that the last line on a file is the one that still holds.
void repeat_problems(const play::Desk& desk, const Console& console) {
  const std::vector<Text>& problems = desk.storage().problems();
  for (auto problem = problems.begin(); problem != problems.end(); ++problem) {
    if (std::find(problem + 1, problems.end(), *problem) == problems.end()) {
      console.complain(problem->in(desk.language()));
    }
  }
}

Exit exit_after(terminal::Ending ending, const play::Desk& desk) {
  if (desk.storage().has_failed()) {
    return Exit::system_failure;
  }
  return ending == terminal::Ending::interrupted ? Exit::interrupted : Exit::done;
}

}  // namespace

ScreenOptions::ScreenOptions(CLI::App& command) : color_(command) {
  command
      .add_option("--language", language_, "en (English) or es (Spanish). Default: the menu's, or else the locale's")
      ->option_text("LANGUAGE")
      ->transform(choice<Language>());
  command.add_flag("--ascii", ascii_, "Draw with ASCII only, for a font that lacks the symbols");
}

Exit ScreenOptions::run(play::PagedApp& app, const Console& console) const {
  const terminal::DisplayOptions display{.colour = color_.is_on(console), .unicode = !ascii_};
  const terminal::Ending ending = terminal::run(app, display, [&] { app.close(); });
  repeat_problems(app.desk(), console);
  return exit_after(ending, app.desk());
}

// After a hang-up there is no terminal to write to.
Exit take_leave(const Text& words, Language language, Exit exit, play::SystemPlatform& platform,
                const Console& console) {
  if (exit == Exit::done && !words.empty()) {
    console.out << Typesetter{language, 80}.paragraph(words, 0, 0) << std::flush;
  }
  platform.workers().exit_if_busy(static_cast<int>(exit));
  return exit;
}

}  // namespace minesweeper::cli
