#include "support/terminal/event_loop.hpp"

#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <ctime>
#include <map>

#include "support/terminal/input.hpp"

namespace terminal {
namespace {

volatile std::sig_atomic_t& stop_request() {
  static volatile std::sig_atomic_t requested = 0;
  return requested;
}

void request_stop(int /*signal*/) { stop_request() = 1; }

volatile std::sig_atomic_t& suspend_request() {
  static volatile std::sig_atomic_t requested = 0;
  return requested;
}

void request_suspend(int /*signal*/) { suspend_request() = 1; }

bool is_in_background() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground > 0 && foreground != getpgrp();
}

/// Catches the signals that end or suspend a run. While it lives they are blocked, except inside `wait_for_input`, so
/// none can slip in between a check and the sleep.
class SignalGuard {
 public:
  SignalGuard() {
    stop_request() = 0;
    suspend_request() = 0;
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP}) {
      struct sigaction action {};
      action.sa_handler = signal == SIGTSTP ? request_suspend : request_stop;
      sigaddset(&blocked, signal);
      sigaction(signal, &action, &old_actions_[signal]);
    }
    pthread_sigmask(SIG_BLOCK, &blocked, &old_mask_);
  }
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;
  ~SignalGuard() {
    pthread_sigmask(SIG_SETMASK, &old_mask_, nullptr);
    for (const auto& [signal, action] : old_actions_) {
      sigaction(signal, &action, nullptr);
    }
  }

  /// False if the limit or a signal, such as that of a resize, came first. It uses pselect, as poll does not work on
  /// terminals in macOS.
  [[nodiscard]] bool wait_for_input(std::optional<Millis> limit) const {
    const auto millis = limit.value_or(Millis{}).count();
    const timespec duration{static_cast<std::time_t>(millis / 1000), static_cast<long>(millis % 1000 * 1'000'000)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, limit ? &duration : nullptr, &old_mask_) > 0;
  }

  /// Stops the process, as Ctrl-Z would have, until it is in the foreground again or a signal asks it to end.
  void suspend() const {
    struct sigaction ours {};
    sigset_t blocked;
    sigaction(SIGTSTP, &old_actions_.at(SIGTSTP), &ours);
    pthread_sigmask(SIG_SETMASK, &old_mask_, &blocked);
    do {
      static_cast<void>(std::raise(SIGTSTP));
    } while (stop_request() == 0 && is_in_background());
    pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
    sigaction(SIGTSTP, &ours, nullptr);
    suspend_request() = 0;
  }

 private:
  sigset_t old_mask_{};
  std::map<int, struct sigaction> old_actions_;
};

// A closed terminal is always ready to be read, and has nothing to give.
bool input_ends_within(std::optional<Millis> limit, const SignalGuard& signals) {
  const bool is_ready = signals.wait_for_input(limit);
  int bytes = 0;
  ioctl(STDIN_FILENO, FIONREAD, &bytes);
  return is_ready && bytes == 0;
}

/// Sleeps until there is something to do. Gives an ending if the input has ended, or a signal asks for one.
std::optional<Ending> sleep_at_most(std::optional<Millis> limit, const SignalGuard& signals) {
  if (input_ends_within(limit, signals)) {
    return Ending::input_ended;
  }
  return stop_request() == 0 ? std::nullopt : std::optional(Ending::interrupted);
}

void deliver_input(Model& model) {
  for (const Event& event : read_input()) {
    if (!model.is_done()) {
      model.handle(event);
    }
  }
}

class Loop {
 public:
  Loop(Model& model, const Display& display, const SignalGuard& signals)
      : model_(model), display_(display), signals_(signals) {}

  Ending run() {
    model_.handle(Resize{window_extent()});
    std::optional<Ending> ending;
    while (!ending && !model_.is_done()) {
      ending = turn();
    }
    return ending.value_or(Ending::done);
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<Ending> turn() {
    display_.show(model_.draw());
    const std::optional<Ending> ending = sleep_at_most(model_.next_change(), signals_);
    tick();
    if (ending) {
      return ending;
    }
    deliver_input(model_);
    return suspend_request() == 0 ? std::nullopt : suspend();
  }

  // The part of a millisecond that is left over counts towards the next tick.
  void tick() {
    const auto passed = std::chrono::duration_cast<Millis>(Clock::now() - last_tick_);
    last_tick_ += passed;
    model_.handle(Tick{passed});
  }

  std::optional<Ending> suspend() {
    Display::leave();
    signals_.suspend();
    if (stop_request() != 0) {
      return Ending::interrupted;
    }
    Display::come_back();
    last_tick_ = Clock::now();
    model_.handle(Resize{window_extent()});
    return std::nullopt;
  }

  Model& model_;
  const Display& display_;
  const SignalGuard& signals_;
  Clock::time_point last_tick_ = Clock::now();
};

}  // namespace

Ending run(Model& model, DisplayOptions options, const std::function<void()>& before_exit) {
  // The guard comes first, as ncurses takes over the signals that have no handler.
  const SignalGuard signals;
  const Display display(options);
  listen_to_input();
  Ending ending = Ending::done;
  try {
    ending = Loop(model, display, signals).run();
  } catch (...) {
    before_exit();
    throw;
  }
  before_exit();
  return ending;
}

}  // namespace terminal
