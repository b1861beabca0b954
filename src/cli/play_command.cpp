#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_play(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "play is not built yet");
}

}  // namespace

Command play_command() { return {{"play", "Play in the terminal", {}, {}}, run_play}; }

}  // namespace minesweeper::cli
