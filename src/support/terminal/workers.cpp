#include "support/terminal/workers.hpp"

#include <csignal>
#include <utility>

namespace terminal {
namespace {

/// A new thread inherits the mask, and signals must reach the one that sleeps in the event loop.
class AllSignalsBlocked {
 public:
  AllSignalsBlocked() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &old_mask_);
  }
  AllSignalsBlocked(const AllSignalsBlocked&) = delete;
  AllSignalsBlocked& operator=(const AllSignalsBlocked&) = delete;
  ~AllSignalsBlocked() { pthread_sigmask(SIG_SETMASK, &old_mask_, nullptr); }

 private:
  sigset_t old_mask_{};
};

bool is_finished(const std::future<void>& job) {
  return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

void Workers::start(std::function<void()> job) {
  forget_finished();
  const AllSignalsBlocked blocked;
  jobs_.emplace_back(std::async(std::launch::async, std::move(job))).wait_for(grace);
}

void Workers::exit_if_busy(int code, void (*exit_now)(int)) {
  forget_finished();
  if (!jobs_.empty()) {
    exit_now(code);
  }
}

void Workers::forget_finished() { std::erase_if(jobs_, is_finished); }

}  // namespace terminal
