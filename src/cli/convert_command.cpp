#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_convert(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "convert is not built yet");
}

}  // namespace

Command convert_command() { return {{"convert", "Write a board or a game in another format", {}, {}}, run_convert}; }

}  // namespace minesweeper::cli
