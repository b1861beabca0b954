#pragma once
// What `bench` and `arena` share: the options that choose the games, the progress line, and the files of results.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "arena/run/pipeline.hpp"
#include "arena/run/schedule.hpp"
#include "cli/options.hpp"
#include "support/io/output.hpp"

namespace minesweeper::cli {

/// The setup, --seed, --games, --boards and --shard; then --threads, --results and --json.
class RunOptions {
 public:
  RunOptions(CLI::App& command, const std::string& default_games);

  /// Given boards are read, and their faults thrown, as the schedule goes on.
  [[nodiscard]] arena::Schedule schedule(std::uint64_t default_games) const;
  [[nodiscard]] int threads() const { return threads_; }
  [[nodiscard]] const std::optional<std::string>& results() const { return results_; }
  [[nodiscard]] bool json() const { return json_; }

 private:
  [[nodiscard]] arena::Shard shard() const;
  [[nodiscard]] arena::Schedule given_schedule(const std::string& path) const;
  [[nodiscard]] arena::Schedule dealt_schedule(std::uint64_t default_games) const;

  const CLI::App& command_;
  SetupOptions setup_;
  std::uint64_t seed_ = 0;
  std::optional<std::uint64_t> games_;
  std::optional<std::string> boards_;
  std::optional<program::Pair> shard_;
  int threads_ = arena::default_threads();
  std::optional<std::string> results_;
  bool json_ = false;
};

/// A line on standard error, where that is a terminal, that is redrawn a few times a second.
class ProgressLine {
 public:
  explicit ProgressLine(const Console& console) : console_(console) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { wipe(); }

  [[nodiscard]] bool is_due() const { return console_.err_is_terminal && Clock::now() >= due_; }
  [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }
  void show(const std::string& line);
  /// Only if it is due.
  void show_bar(std::size_t done, std::size_t all);
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  const Console& console_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point due_ = began_;
  std::size_t shown_width_ = 0;
};

/// Such a line with the score of a run.
class RunProgress {
 public:
  RunProgress(const arena::Plan& plan, const Console& console);

  void count_game(bool won);
  void wipe() { line_.wipe(); }

 private:
  ProgressLine line_;
  std::uint64_t planned_;
  std::uint64_t played_ = 0;
  std::uint64_t wins_ = 0;
};

/// The file that an option such as --results names, if it was given.
class RunFile {
 public:
  explicit RunFile(const std::optional<std::string>& path) : path_(path.value_or("")), file_(path) {}

  /// Renders the value only if there is a file for it.
  template <class Value, class Render = std::string (*)(const Value&)>
  void write(const Value& value, Render render) {
    if (file_) {
      file_->write(render(value));
    }
  }
  /// The file of a partial run is not written, and a warning says so.
  void finish(bool partial, const Console& console);

 private:
  std::string path_;
  std::optional<io::AtomicFile> file_;
};

inline Exit exit_of_run(bool partial) { return partial ? Exit::interrupted : Exit::done; }

}  // namespace minesweeper::cli
