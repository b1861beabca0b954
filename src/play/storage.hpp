#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "play/best_times.hpp"
#include "play/host.hpp"
#include "play/settings.hpp"

namespace minesweeper::play {

/// What the game keeps between runs. Nothing here throws: a file that fails is reported in `problems`, reads as
/// empty, and is never overwritten.
class Storage {
 public:
  explicit Storage(Host& host) : host_(host) {}

  Settings settings();
  void keep(const Settings& settings);

  BestTimes best_times();
  /// Keeps the time if it is the best for its rules. Returns the best time before it, if there was one.
  std::optional<Millis> keep(const BestTime& time);

  /// The one that was left last.
  std::optional<Record> unfinished_game();
  void keep_unfinished(const Record& record);
  void forget_unfinished(const Record& record);

  void keep_replay(const Record& record);

  /// Oldest first. One that recurs is listed again.
  [[nodiscard]] const std::vector<Text>& problems() const { return problems_; }
  /// The system refused a write.
  [[nodiscard]] bool has_failed() const { return has_failed_; }

 private:
  template <typename Value>
  Value read(Drawer drawer) const;
  template <typename Value>
  Value load(Drawer drawer);
  template <typename Value>
  void revise(Drawer drawer, const std::function<void(Value&)>& change);
  void write(Drawer drawer, const std::function<std::string()>& content);

  Host& host_;
  std::vector<Text> problems_;
  bool has_failed_ = false;
};

}  // namespace minesweeper::play
