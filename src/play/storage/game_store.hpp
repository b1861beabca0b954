#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/storage/game_rows.hpp"

namespace minesweeper::play {

/// The database, for a game that must go on whatever happens to it. Nothing here throws. What cannot be saved now is
/// saved by the next call that succeeds.
class GameStore {
 public:
  /// It tells each problem once, to the list, for as long as it lasts.
  GameStore(std::string path, std::vector<Text>& problems) : path_(std::move(path)), problems_(problems) {}

  /// Opens the database if need be, and does any work on it. False if either failed.
  bool use(const std::function<void(sqlite::Database&)>& work);

  /// The one that was saved last, of those that can be read.
  std::optional<StoredGame> unfinished_game();
  /// Writes what the entry lacks, and updates it. False if that must wait.
  bool save(const Record& record, Status status, Entry& entry);
  /// The same for the last time: if it must wait, a copy of the game does.
  void put_away(const Record& record, Status status, Entry entry);
  /// Tells the problem again, if there is one.
  void remind();
  /// Tries once more to save the games that wait, and closes the database. False if the system lost any.
  bool close();

 private:
  /// Like `use`, and tells when a problem has ended.
  bool catch_up(const std::function<void(sqlite::Database&)>& save_all);
  void save_waiting_games(sqlite::Database& database);
  void attempt(const std::function<void(sqlite::Database&)>& work);
  sqlite::Database& open();
  void skipping_a_bad_row(const std::function<void()>& work);
  void abandon_database(const sqlite::Error& damage);
  void fail(const sqlite::Error& error);
  void fail(const Text& problem, bool is_the_systems);

  std::string path_;
  std::vector<Text>& problems_;
  std::optional<sqlite::Database> database_;
  std::vector<StoredGame> waiting_;
  /// Damage that opening the file does not show. Until the file is moved away, nothing more is written.
  std::optional<std::string> damage_;
  /// How long to wait for a lock: long at the start and the end, briefly in play, and not at all after a failure.
  Millis patience_ = long_patience;
  /// Empty if the last use went well.
  Text problem_;
  bool is_the_systems_problem_ = false;

  static constexpr Millis long_patience{1500};
  static constexpr Millis short_patience{100};
};

}  // namespace minesweeper::play
