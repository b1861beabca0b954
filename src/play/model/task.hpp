#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

namespace minesweeper::play {

/// Where long work is done, so that it holds up no key.
class Background {
 public:
  Background() = default;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  virtual ~Background() = default;

  /// Runs the job once, now or later, on any thread.
  virtual void run_in_background(std::function<void()> job) = 0;
};

/// A result that is on its way. Its job must own all that it reads, as it may outlive the task.
template <typename Result>
class Task {
 public:
  template <typename Job>
  void start(Background& background, Job job) {
    const auto work = std::make_shared<std::packaged_task<Result()>>(std::move(job));
    result_ = work->get_future();
    background.run_in_background([work] { (*work)(); });
  }

  /// Started, and neither taken nor cancelled.
  [[nodiscard]] bool is_pending() const { return result_.valid(); }
  /// The result, once, when it is there. Throws what the job threw.
  std::optional<Result> take() { return is_ready() ? std::optional(result_.get()) : std::nullopt; }
  /// The job runs on to the end of its work budget, but its result is dropped.
  void cancel() { result_ = {}; }

 private:
  [[nodiscard]] bool is_ready() const {
    return is_pending() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  std::future<Result> result_;
};

}  // namespace minesweeper::play
