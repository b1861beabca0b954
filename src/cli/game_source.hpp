#pragma once
// Many games for `review`, `coach` and `drill`. A `GameSource` says where they come from: `files_of_games` makes one
// from files and folders, and `kept_games` from what `play` has kept. `walk_games` reads its parts and works on their
// games on every core, and takes the results in the order of the source, so that the number of threads changes no
// output.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/format.hpp"
#include "render/text.hpp"
#include "review/coach/study.hpp"
#include "support/program/program.hpp"

namespace minesweeper::cli {

using Warn = std::function<void(const std::string&)>;

struct GameSource {
  /// A part is a file, or whatever else is read at once.
  std::size_t parts = 0;
  /// The games of one part. Several threads call it at a time. It throws io::InputError for a bad part.
  std::function<std::vector<NamedGame>(std::size_t part, const Warn& warn)> read{};
  /// Whether these are all the games that one player played, and so give a true win rate.
  bool is_complete = false;
};

/// The paths, with each folder replaced by the games in it and below it, in the order of their names. In a folder,
/// hidden names are passed over, and so are files not named as games, with a warning, unless `takes_every_file`.
std::vector<std::string> game_files(const program::Words& paths, bool takes_every_file, const Warn& warn);

/// A game among several of one file is told by its number.
std::vector<NamedGame> read_game_file(const std::string& path, std::optional<Format> from, const Warn& warn);
GameSource files_of_games(std::vector<std::string> files, std::optional<Format> from);
/// The games are named in this language.
GameSource kept_games(Language language, const Warn& warn);

/// Takes in the result of one game. Only one runs at a time.
using TakeResult = std::function<void()>;
/// Works on one game, on any thread.
using GameWork = std::function<TakeResult(const NamedGame&)>;

struct WalkOptions {
  int threads = 1;
  /// On standard error, where that is a terminal.
  bool shows_progress = false;
  bool (*is_interrupted)() = [] { return false; };
};

struct WalkOutcome {
  /// Each was named on standard error.
  int bad_parts = 0;
  bool is_partial = false;

  [[nodiscard]] program::Exit exit_code() const;
};

WalkOutcome walk_games(const GameSource& source, const GameWork& work, const WalkOptions& options,
                       const program::Console& console);

}  // namespace minesweeper::cli
