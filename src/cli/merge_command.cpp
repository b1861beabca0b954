#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_merge(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "merge is not built yet");
}

}  // namespace

Command merge_command() { return {{"merge", "Join the summaries of a bench run in shards", {}, {}}, run_merge}; }

}  // namespace minesweeper::cli
