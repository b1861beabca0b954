#include "support/program/program.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <system_error>

#include "support/io/environment.hpp"
#include "support/io/errors.hpp"
#include "support/io/printable.hpp"
#include "support/program/interrupt.hpp"
#include "support/program/shell.hpp"

namespace program {
namespace {

/// Standard output that throws the cause of a failed write, which tells a closed pipe from a full disk.
class StandardOutput : public std::streambuf {
 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    expect_success(std::fwrite(bytes, 1, count, stdout) == static_cast<std::size_t>(count));
    return count;
  }

  int overflow(int byte) override {
    expect_success(std::fputc(byte, stdout) != EOF);
    return byte;
  }

  int sync() override {
    expect_success(std::fflush(stdout) == 0);
    return 0;
  }

 private:
  static void expect_success(bool written) {
    if (!written) {
      throw io::SystemError("cannot write to standard output", errno);
    }
  }
};

template <class Error>
bool is_a(const std::exception& error) {
  return dynamic_cast<const Error*>(&error) != nullptr;
}

bool blames_input(const std::exception& error) {
  return is_a<std::invalid_argument>(error) || is_a<io::InputError>(error);
}

Exit exit_for(const std::exception& error) {
  if (const auto* failure = dynamic_cast<const Failure*>(&error)) {
    return failure->code();
  }
  return blames_input(error) ? Exit::bad_input : Exit::system_failure;
}

bool is_closed_pipe(const std::exception& error) {
  const auto* failure = dynamic_cast<const std::system_error*>(&error);
  return failure != nullptr && failure->code() == std::errc::broken_pipe;
}

void show_sequel(const std::exception& error, std::ostream& err) {
  if (const auto* failure = dynamic_cast<const Failure*>(&error)) {
    for (const std::string& line : failure->sequel()) {
      err << io::printable(line) << '\n';
    }
  }
}

Exit report(const std::exception& error, const Shell& shell) {
  if (is_closed_pipe(error)) {
    return Exit::done;
  }
  shell.console().complain(error.what());
  show_sequel(error, shell.console().err);
  if (is_a<UsageError>(error)) {
    shell.console().err << "Try '" << shell.help_command() << "'.\n";
  }
  return exit_for(error);
}

}  // namespace

void Console::complain(const std::string& message) const {
  out.flush();
  err << program_name << ": " << io::printable(message) << '\n';
}

int run(const Program& program, const Words& words, Console console) {
  console.program_name = program.name;
  Shell shell(program, console);
  try {
    console.out.exceptions(std::ios::badbit);
    const Exit code = shell.obey(words);
    console.out.flush();
    return static_cast<int>(code);
  } catch (const std::exception& error) {
    console.out.exceptions(std::ios::goodbit);
    return static_cast<int>(report(error, shell));
  }
}

int run_process(const Program& program, const Words& words) {
  exit_on_interrupt();
  // A write to a closed pipe, or past a limit on a file's size, then fails instead of killing us. Unlike SIG_IGN, a
  // handler is not passed to children.
  for (const int failed_write : {SIGPIPE, SIGXFSZ}) {
    static_cast<void>(std::signal(failed_write, [](int) {}));
  }
  // A tie would flush standard output behind our back, and swallow its errors.
  std::cerr.tie(nullptr);
  StandardOutput output;
  std::ostream out(&output);
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  // Opened at the first read, so that a program which reads nothing runs with standard input closed.
  const auto read_input = [] { return io::open_stream("-").read(); };
  return run(program, words,
             {.in = {"standard input", read_input},
              .out = out,
              .err = std::cerr,
              .in_is_terminal = isatty(STDIN_FILENO) == 1,
              .out_is_terminal = isatty(STDOUT_FILENO) == 1,
              .err_is_terminal = isatty(STDERR_FILENO) == 1,
              .is_dumb = io::environment_variable("TERM") == "dumb",
              .no_color = !io::environment_variable("NO_COLOR").empty(),
              .lines = size.ws_row,
              .columns = size.ws_col});
}

}  // namespace program
