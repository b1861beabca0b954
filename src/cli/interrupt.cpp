#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "cli/command.hpp"

namespace minesweeper::cli {
namespace {

using Response = void (*)(int exit_code);

std::atomic<Response>& interrupt_response() {
  static constinit std::atomic<Response> response = std::_Exit;
  return response;
}

/// A second Ctrl-C does not wait.
void note_interrupt(int /*exit_code*/) { interrupt_response() = std::_Exit; }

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
