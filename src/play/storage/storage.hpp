#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "play/platform.hpp"
#include "play/storage/documents.hpp"
#include "play/storage/game_store.hpp"

namespace minesweeper::play {

/// What the game keeps between runs. Nothing here throws: a file that fails is reported in `problems`, reads as
/// empty, and is never overwritten.
class Storage {
 public:
  explicit Storage(Platform& platform)
      : platform_(platform), games_(platform.path_of(StoredFile::database), problems_) {}
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  ~Storage() = default;

  Settings settings();
  void save(const Settings& settings);

  BestTimes best_times();
  /// Saves the time if it is the best for its rules. Returns the best time before it, if there was one.
  std::optional<Millis> save(const BestTime& time);

  [[nodiscard]] GameStore& games() { return games_; }
  /// Brings the games of `unfinished-games.json` into the database, once. The file stays.
  void import_old_games();

  void save_replay(const Game& game);
  /// Call it last.
  void close() { has_failed_ = !games_.close() || has_failed_; }

  /// Oldest first. One that recurs is listed again.
  [[nodiscard]] const std::vector<Text>& problems() const { return problems_; }
  /// The system refused a write.
  [[nodiscard]] bool has_failed() const { return has_failed_; }

 private:
  template <typename Value>
  Value read(StoredFile file) const;
  template <typename Value>
  Value load(StoredFile file);
  template <typename Value>
  void update(StoredFile file, const std::function<void(Value&)>& change);
  void write(StoredFile file, const std::function<std::string()>& content);

  Platform& platform_;
  std::vector<Text> problems_;
  GameStore games_;
  bool has_failed_ = false;
};

}  // namespace minesweeper::play
