#pragma once
// What `play` and `drill` share: the options of the full screen, and a run on it.

#include <optional>

#include "cli/options.hpp"
#include "play/pages/paged_app.hpp"

namespace minesweeper::cli {

inline bool has_terminal(const Console& console) { return console.in_is_terminal && console.out_is_terminal; }

/// --color, --language and --ascii.
class ScreenOptions {
 public:
  explicit ScreenOptions(CLI::App& command);

  [[nodiscard]] std::optional<Language> language() const { return language_; }
  /// Runs the app to its end, and closes it. Problems with files are then told again, as the screen is gone.
  [[nodiscard]] Exit run(play::PagedApp& app, const Console& console) const;

 private:
  program::ColorOption color_;
  std::optional<Language> language_;
  bool ascii_ = false;
};

/// Prints the words, if there are any, and ends the program at once if a job is still at work in the background.
Exit take_leave(const Text& words, Language language, Exit exit, play::SystemPlatform& platform,
                const Console& console);

}  // namespace minesweeper::cli
