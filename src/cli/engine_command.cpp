#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_engine(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "engine is not built yet");
}

}  // namespace

Command engine_command() { return {{"engine", "Be a player in the arena's protocol", {}, {}}, run_engine}; }

}  // namespace minesweeper::cli
