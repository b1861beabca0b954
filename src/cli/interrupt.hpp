#pragma once

namespace minesweeper::cli {

/// From now on Ctrl-C ends the process at once, with exit code 130.
void exit_on_interrupt();

/// While one lives the first Ctrl-C is only noted, so that a command can tidy up and return Exit::interrupted.
class DeferredInterrupt {
 public:
  DeferredInterrupt();
  DeferredInterrupt(const DeferredInterrupt&) = delete;
  DeferredInterrupt(DeferredInterrupt&&) = delete;
  DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
  DeferredInterrupt& operator=(DeferredInterrupt&&) = delete;
  ~DeferredInterrupt();

  /// Any thread may ask, while one lives.
  [[nodiscard]] static bool happened();
};

}  // namespace minesweeper::cli
