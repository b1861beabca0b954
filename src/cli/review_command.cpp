#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_review(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "review is not built yet");
}

}  // namespace

Command review_command() { return {{"review", "Judge a game: mistake or bad luck?", {}, {}}, run_review}; }

}  // namespace minesweeper::cli
