#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_analyse(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "analyse is not built yet");
}

}  // namespace

Command analyse_command() {
  return {{"analyse", "Find the safe squares and the risks in a position", {}, {}}, run_analyse};
}

}  // namespace minesweeper::cli
