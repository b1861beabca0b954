#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/child_process.hpp"
#include "arena/stop.hpp"
#include "arena/transcript.hpp"

namespace minesweeper::arena {

/// Lines to and from a program that is not trusted to read, answer or end. Time and memory are bounded: whatever waits
/// throws Foul once the time is up or the program has written too much, and Stopped soon after the flag is raised.
class Channel {
 public:
  using Milliseconds = std::chrono::milliseconds;

  /// Throws BadCommand.
  Channel(std::vector<std::string> command, Transcript& transcript, const StopFlag& stop);

  /// Starts the clock, which also runs for the `receive`s that follow.
  void send(std::string_view line, Milliseconds time);
  /// The next line, valid until the next call. Nothing if the program has ended or closed its output.
  std::optional<std::string_view> receive();
  /// Starts the clock as `send` does.
  void close_input(Milliseconds time);
  /// Sends a last line if there is room for it, closes the input and gives the program a moment to end. Throws nothing.
  void hang_up(std::string_view line);
  /// Why `receive` gave nothing, with the last line of the program's standard error.
  std::string post_mortem();

 private:
  using Clock = std::chrono::steady_clock;

  void start_clock(Milliseconds time);
  bool finds_line();
  void exchange();
  void keep_time();
  void write_input();
  void read_output();
  void read_errors();
  std::string_view read_from(int descriptor);
  void await_ending();

  ChildProcess child_;
  Transcript& transcript_;
  const StopFlag& stop_;

  Milliseconds time_{};
  Clock::time_point deadline_;
  bool overdue_ = false;

  std::string outbox_;
  std::string inbox_;
  /// Where the first unread line of the inbox starts, and how far it is known to run.
  std::size_t line_start_ = 0;
  std::size_t line_end_ = 0;
  /// The bytes of output that count against this turn.
  std::size_t heard_ = 0;
  bool ended_ = false;
  std::string last_errors_;
  std::vector<char> chunk_;
};

}  // namespace minesweeper::arena
