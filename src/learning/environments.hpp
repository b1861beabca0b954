#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "learning/batch.hpp"
#include "learning/episode.hpp"

namespace minesweeper::learning {

/// Many episodes of one task, which step together. Arrays have an item, or a board, for each. Any thread may call it,
/// but a call that comes during another throws RuleError.
class Environments {
 public:
  Environments(Task task, std::size_t count);
  Environments(Task task, const std::vector<SavedEpisode>& saved);
  Environments(const Environments& other);
  Environments& operator=(const Environments&) = delete;
  ~Environments() = default;

  void seed(std::size_t index, std::uint64_t seed);
  void restart(std::span<const bool> chosen);
  /// One that had ended restarts, for no reward, whatever its action. Throws RuleError, before any change, for another
  /// action that is no square.
  void step(std::span<const std::int64_t> actions, const Workers& workers, std::span<double> rewards);
  void read_ends(std::span<bool> terminated, std::span<bool> truncated, std::span<bool> won);
  void read_views(std::span<Cell> views);
  /// For a task with labels.
  void read_risks(std::span<double> risks, std::span<bool> exact);
  std::string picture(std::size_t index);
  [[nodiscard]] const Task& task() const { return *task_; }
  [[nodiscard]] std::vector<SavedEpisode> saved() const;

 private:
  class Use;

  void check_action(std::size_t index, std::int64_t action) const;

  /// Shared, as the episodes of a copy point to it too.
  std::shared_ptr<const Task> task_;
  std::vector<Episode> episodes_;
  mutable std::atomic_flag in_use_;
};

}  // namespace minesweeper::learning
