#include "cli/commands.hpp"

namespace minesweeper::cli {
namespace {

Exit run_bench(const Arguments& /*arguments*/, Console& /*console*/) {
  throw Failure(Exit::system_failure, "bench is not built yet");
}

}  // namespace

Command bench_command() { return {{"bench", "Measure how often the bot wins", {}, {}}, run_bench}; }

}  // namespace minesweeper::cli
