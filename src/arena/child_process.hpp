#pragma once

#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace minesweeper::arena {

class Pipe {
 public:
  /// Throws std::system_error.
  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  [[nodiscard]] int reading_end() const { return ends_[0]; }
  [[nodiscard]] int writing_end() const { return ends_[1]; }
  void close_writing_end();

 private:
  std::array<int, 2> ends_{};
};

/// A program started without a shell, in a process group of its own, with three pipes and no other open file.
/// The whole group is killed with this object.
class ChildProcess {
 public:
  /// Throws BadCommand if the program cannot be started.
  explicit ChildProcess(std::vector<std::string> command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Our ends of its standard streams. None of them blocks.
  [[nodiscard]] int input() const { return input_.writing_end(); }
  [[nodiscard]] int output() const { return output_.reading_end(); }
  [[nodiscard]] int errors() const { return errors_.reading_end(); }
  void close_input() { input_.close_writing_end(); }

  /// How it ended, such as "exited with status 1". Nothing while it runs.
  [[nodiscard]] std::optional<std::string> ending() const;

 private:
  int spawn(std::vector<std::string>& command);

  // We keep the reading end of its input open, so that writing to a dead child never raises SIGPIPE.
  Pipe input_;
  Pipe output_;
  Pipe errors_;
  pid_t id_ = 0;
};

}  // namespace minesweeper::arena
