#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_arena(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "arena is not built yet");
}

}  // namespace

Command arena_command() { return {{"arena", "Referee players written in any language", {}, {}}, run_arena}; }

}  // namespace minesweeper::cli
