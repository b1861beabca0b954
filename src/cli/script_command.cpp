#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_script(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "script is not built yet");
}

}  // namespace

Command script_command() { return {{"script", "Play the moves of a command file", {}, {}}, run_script}; }

}  // namespace minesweeper::cli
