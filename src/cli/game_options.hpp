#pragma once
// The options that choose many games.

#include <functional>
#include <optional>
#include <string>

#include "arena/run/pipeline.hpp"
#include "cli/game_source.hpp"
#include "cli/options.hpp"
#include "report/coach/coach_report.hpp"

namespace minesweeper::cli {

/// Writes to standard error. The console outlives it.
Warn warnings_to(const Console& console);

/// The files and folders, --from and --threads.
class GameFileOptions {
 public:
  GameFileOptions(CLI::App& command, bool is_required);

  [[nodiscard]] const program::Words& paths() const { return paths_; }
  [[nodiscard]] std::optional<Format> from() const { return from_; }
  [[nodiscard]] int threads() const { return threads_; }
  /// Refuses an output that would replace a game of a folder.
  [[nodiscard]] GameSource source(const Console& console) const;
  /// Refuses an output that would replace this input.
  void protect(const std::string& file) const;

 private:
  const CLI::App& command_;
  program::Words paths_;
  std::optional<Format> from_;
  int threads_ = arena::default_threads();
};

/// Those and --player, for `coach` and `drill`.
class StudyOptions {
 public:
  explicit StudyOptions(CLI::App& command);

  /// With no FILE, the games that `play` has kept, named in this language.
  [[nodiscard]] GameSource source(Language language, const Console& console) const;
  /// Gives `take` the study of each of the player's games, in order, and stops at Ctrl-C. Throws UsageError if the
  /// games are all by others.
  WalkOutcome study(const GameSource& source, const std::function<void(const GameStudy&)>& take,
                    const Console& console) const;
  [[nodiscard]] bool names_a_player() const { return player_.has_value(); }
  /// How another command names the same games.
  [[nodiscard]] DrillSource for_drill() const;

 private:
  [[nodiscard]] bool is_chosen(const std::string& player) const;

  GameFileOptions files_;
  std::optional<std::string> player_;
};

}  // namespace minesweeper::cli
