#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_generate(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "generate is not built yet");
}

}  // namespace

Command generate_command() {
  return {{"generate", "Make boards, such as ones that need no guess", {}, {}}, run_generate};
}

}  // namespace minesweeper::cli
