#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "formats/contents.hpp"
#include "play/platform.hpp"
#include "play/storage/game_rows.hpp"

namespace minesweeper::play {

struct KeptGame {
  /// With its time and clicks. Games from `unfinished-games.json` have no `played_at`.
  Recording recording;
  /// "game 12 (Expert, seed 4711)"
  Text name{};
  /// Never `unplayed`.
  Status status = Status::unfinished;
  /// A hint, the risks or the bot were used.
  bool helped = false;
  /// The player could know the board.
  bool seen = false;
  /// It repeats the moves of a lost game, which is kept too, and goes on in place of the fatal one.
  bool practice = false;
};

/// The games that `play` had kept when this was made, oldest first, to be read one at a time from any threads. It
/// changes nothing on disk: the games of `unfinished-games.json` come from that file until `play` has brought them in.
class History {
 public:
  using Warn = std::function<void(const std::string&)>;

  /// An old file that cannot be read is named to `warn`. Throws io::InputError if the database is damaged or newer, and
  /// std::runtime_error if it is locked or the system fails.
  History(const Platform& platform, const Warn& warn);

  [[nodiscard]] std::size_t size() const { return old_games_.size() + ids_.size(); }
  /// A game that cannot be read is named to `warn`.
  std::optional<KeptGame> read(std::size_t index, const Warn& warn);

 private:
  /// Returns whether the database has the games of the old file.
  bool list_games();
  bool list_rows();
  void read_old_file(const Platform& platform, const Warn& warn);
  StoredGame load(std::size_t index);

  std::string path_;
  std::mutex mutex_;
  std::optional<sqlite::Database> database_;
  std::vector<Record> old_games_;
  std::vector<std::int64_t> ids_;
};

}  // namespace minesweeper::play
