#pragma once

#include <functional>
#include <ostream>
#include <stdexcept>
#include <string>

#include "arguments/arguments.hpp"
#include "cli/console.hpp"

namespace minesweeper::cli {

using arguments::Arguments;
using arguments::Option;
using arguments::Options;
using arguments::Usage;
using arguments::UsageError;

enum class Exit { done = 0, system_failure = 1, bad_input = 2, no_answer = 3, interrupted = 130 };

/// Ends a command with its message and an exit code of its choice, such as `no_answer`.
class Failure : public std::runtime_error {
 public:
  Failure(Exit code, const std::string& message) : std::runtime_error(message), code_(code) {}

  [[nodiscard]] Exit code() const { return code_; }

 private:
  Exit code_;
};

struct Command {
  Usage usage;
  /// Checks all its input before it prints. UsageError, RuleError and io::InputError end it with `bad_input`, and any
  /// other exception but Failure with `system_failure`.
  std::function<Exit(const Arguments&, Console&)> run;
};

/// Writes "minesweeper: MESSAGE" to standard error, as text that a terminal will not obey.
void complain(const std::string& message, Console& console);

}  // namespace minesweeper::cli
