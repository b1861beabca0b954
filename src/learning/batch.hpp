#pragma once
// Many independent items on many threads. The threads last for one batch, so that a process which forks between
// batches, as Python's data loaders do, inherits no pool. The calling thread waits for them, and polls for Ctrl-C.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>

#include "arena/stop_flag.hpp"

namespace minesweeper::learning {

struct Workers {
  int threads = 1;
  /// The calling thread runs it now and then. It may throw, to end the batch.
  void (*poll)() = [] {};
};

/// The items of one batch, which its threads take in order, a part at a time.
class Batch {
 public:
  using Clock = std::chrono::steady_clock;

  Batch(std::size_t count, std::size_t part_size) : count_(count), part_size_(part_size) {}

  /// Calls `task(index)` for this thread's share of the items. What it throws is kept for `rethrow_any_failure`.
  template <class Task>
  void for_each(const Task& task) noexcept {
    for (std::size_t first = next_.fetch_add(part_size_); first < count_; first = take_another_part()) {
      run_part(first, task);
    }
  }

  /// From then on, `for_each` returns after one part, and leaves the rest for another call.
  void pause_at(Clock::time_point time) { pause_ = time; }
  [[nodiscard]] std::size_t items_left() const { return count_ - std::min<std::size_t>(next_, count_); }
  /// For a long item to look at.
  arena::StopFlag& stop() { return stop_; }
  /// The failure of the first item that failed, whatever the number of threads.
  void rethrow_any_failure() const;

 private:
  template <class Task>
  void run_part(std::size_t first, const Task& task) {
    try {
      for (std::size_t index = first; index < std::min(first + part_size_, count_); ++index) {
        stop_.throw_if_raised();
        task(index);
      }
    } catch (...) {
      note_failure(first);
    }
  }

  std::size_t take_another_part() { return Clock::now() < pause_ ? next_.fetch_add(part_size_) : count_; }
  void note_failure(std::size_t part);

  std::size_t count_;
  std::size_t part_size_;
  std::atomic<std::size_t> next_ = 0;
  Clock::time_point pause_ = Clock::time_point::max();
  arena::StopFlag stop_;
  std::mutex mutex_;
  std::size_t failed_part_ = count_;
  std::exception_ptr failure_;
};

/// Calls `work` on each thread. `micros_each` is a rough cost of an item: it decides how many threads are worth
/// starting, and never a result. A batch that looks brief runs on the calling thread, until it proves otherwise.
void run_batch(std::size_t count, double micros_each, const Workers& workers, const std::function<void(Batch&)>& work);

}  // namespace minesweeper::learning
