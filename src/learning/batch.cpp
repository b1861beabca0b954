#include "learning/batch.hpp"

#include <chrono>
#include <future>
#include <vector>

namespace minesweeper::learning {
namespace {

/// A thread is worth starting for this much work, and a part is worth taking for this much.
constexpr double micros_a_thread = 1000;
constexpr double micros_a_part = 100;
constexpr std::chrono::milliseconds time_between_polls{20};

class BatchThreads {
 public:
  explicit BatchThreads(Batch& batch) : batch_(batch) {}
  BatchThreads(const BatchThreads&) = delete;
  BatchThreads& operator=(const BatchThreads&) = delete;
  /// The futures then wait for their threads.
  ~BatchThreads() { batch_.stop().raise(); }

  void start(std::size_t count, const std::function<void(Batch&)>& work) {
    while (threads_.size() < count) {
      threads_.push_back(std::async(std::launch::async, std::cref(work), std::ref(batch_)));
    }
  }

  void wait(const Workers& workers) {
    for (std::future<void>& thread : threads_) {
      while (thread.wait_for(time_between_polls) != std::future_status::ready) {
        workers.poll();
      }
      thread.get();
    }
  }

 private:
  Batch& batch_;
  std::vector<std::future<void>> threads_;
};

/// A tangled view costs thousands of times its estimate, so the calling thread may have to leave items to others.
void begin_on_this_thread(Batch& batch, const std::function<void(Batch&)>& work) {
  batch.pause_at(Batch::Clock::now() + time_between_polls);
  work(batch);
  batch.pause_at(Batch::Clock::time_point::max());
}

}  // namespace

void Batch::rethrow_any_failure() const {
  if (failure_) {
    std::rethrow_exception(failure_);
  }
}

// Every earlier part has been taken, and is left to finish.
void Batch::note_failure(std::size_t part) {
  const std::scoped_lock lock(mutex_);
  next_ = count_;
  if (part < failed_part_) {
    failed_part_ = part;
    failure_ = std::current_exception();
  }
}

void run_batch(std::size_t count, double micros_each, const Workers& workers, const std::function<void(Batch&)>& work) {
  Batch batch(count, 1 + static_cast<std::size_t>(micros_a_part / micros_each));
  auto worth = static_cast<std::size_t>(static_cast<double>(count) * micros_each / micros_a_thread);
  if (worth < 2) {
    begin_on_this_thread(batch, work);
    worth = batch.items_left();
  }
  BatchThreads threads(batch);
  threads.start(std::min({worth, count, static_cast<std::size_t>(std::max(workers.threads, 1))}), work);
  threads.wait(workers);
  batch.rethrow_any_failure();
}

}  // namespace minesweeper::learning
