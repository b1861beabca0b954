#include "cli/interrupt.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include "cli/command.hpp"

namespace minesweeper::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Response = void (*)(int exit_code);

std::atomic<Response>& interrupt_response() {
  static constinit std::atomic<Response> response = std::_Exit;
  return response;
}

std::atomic<Clock::time_point>& first_interrupt() {
  static constinit std::atomic<Clock::time_point> time;
  return time;
}

void ignore_echo(int /*exit_code*/) {}

/// A second Ctrl-C does not wait. But `timeout` and `sudo` deliver the first one twice.
void repeat_interrupt(int exit_code) {
  const bool is_echo = Clock::now() - first_interrupt().load() < std::chrono::milliseconds(500);
  const Response response = is_echo ? ignore_echo : static_cast<Response>(std::_Exit);
  response(exit_code);
}

void note_interrupt(int /*exit_code*/) {
  first_interrupt() = Clock::now();
  interrupt_response() = repeat_interrupt;
}

void respond_to_interrupt(int /*signal*/) { interrupt_response().load()(static_cast<int>(Exit::interrupted)); }

}  // namespace

void exit_on_interrupt() { static_cast<void>(std::signal(SIGINT, respond_to_interrupt)); }

DeferredInterrupt::DeferredInterrupt() {
  interrupt_response() = note_interrupt;
  exit_on_interrupt();
}

DeferredInterrupt::~DeferredInterrupt() { interrupt_response() = std::_Exit; }

bool DeferredInterrupt::happened() { return interrupt_response() != note_interrupt; }

}  // namespace minesweeper::cli
