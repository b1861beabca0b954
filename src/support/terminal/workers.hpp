#pragma once

#include <chrono>
#include <cstdlib>
#include <functional>
#include <future>
#include <vector>

namespace terminal {

/// Runs long jobs away from the thread that reads the keys, each on a thread of its own. Its end waits for them all.
class Workers {
 public:
  /// A job that ends within this time does so before `start` returns, so keys that were typed ahead find its result.
  static constexpr std::chrono::milliseconds grace{50};

  void start(std::function<void()> job);
  /// Ends the process at once if a job still runs. Nobody should wait for it, and a usual exit would destroy the
  /// statics that it uses. So all else must be saved, closed and flushed by now.
  void exit_if_busy(int code, void (*exit_now)(int) = std::_Exit);

 private:
  void forget_finished();

  std::vector<std::future<void>> jobs_;
};

}  // namespace terminal
