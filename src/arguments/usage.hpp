#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace arguments {

/// A command line that cannot be obeyed. The message names the cause.
class UsageError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

struct Option {
  /// Such as `--games`. A name without dashes, such as `FILE`, is an operand, and must be given.
  std::string name;
  /// What the help calls its value, such as `N`. Empty for a flag or an operand.
  std::string value;
  std::string help;
  bool repeats = false;
};

using Options = std::vector<Option>;

struct Example {
  std::string command;
  std::string purpose;
};

/// What a command accepts, as plain data.
struct Usage {
  std::string name;
  /// One line, with no full stop.
  std::string summary;
  /// In groups, so that commands can share some.
  std::vector<Options> options;
  std::vector<Example> examples;
};

Options all_options(const Usage& usage);

/// The text of `PROGRAM COMMAND --help`.
std::string help(const std::string& program, const Usage& usage);
/// The text of `PROGRAM --help`: each command with its summary, then the examples.
std::string overview(const Usage& program, const std::vector<Usage>& commands);

}  // namespace arguments
