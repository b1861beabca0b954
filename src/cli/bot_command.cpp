#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_bot(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "--bot is not built yet");
}

}  // namespace

Command bot_command() { return {{"--bot", "Watch the bot play a game and prove its moves", {}, {}}, run_bot}; }

}  // namespace minesweeper::cli
