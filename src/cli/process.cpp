#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "cli/interrupt.hpp"
#include "cli/run.hpp"
#include "cli/standard_output.hpp"

namespace minesweeper::cli {
namespace {

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool shuns_color() { return !environment_variable("NO_COLOR").empty() || environment_variable("TERM") == "dumb"; }

winsize terminal_size() {
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return size;
}

}  // namespace

int run_process(const std::vector<std::string>& words) {
  exit_on_interrupt();
  // A write to a closed pipe then fails instead of killing us. Unlike SIG_IGN, a handler is not passed to children.
  static_cast<void>(std::signal(SIGPIPE, [](int) {}));
  // A tie would flush standard output behind our back, and swallow its errors.
  std::cin.tie(nullptr);
  std::cerr.tie(nullptr);
  StandardOutput output(stdout);
  std::ostream out(&output);
  const winsize size = terminal_size();
  Console console{.in = std::cin,
                  .out = out,
                  .err = std::cerr,
                  .in_is_terminal = isatty(STDIN_FILENO) == 1,
                  .out_is_terminal = isatty(STDOUT_FILENO) == 1,
                  .err_is_terminal = isatty(STDERR_FILENO) == 1,
                  .no_color = shuns_color(),
                  .lines = size.ws_row,
                  .columns = size.ws_col};
  return run(words, console);
}

}  // namespace minesweeper::cli
