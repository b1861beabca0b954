#pragma once

#include <vector>

#include "cli/command.hpp"

namespace minesweeper::cli {

// Each is in the file of its name.
Command analyse_command();
Command arena_command();
Command bench_command();
Command bot_command();
Command convert_command();
Command engine_command();
Command generate_command();
Command merge_command();
Command play_command();
Command review_command();
Command script_command();

/// In the order of `--help`.
inline std::vector<Command> commands() {
  return {bot_command(),     play_command(),  script_command(), analyse_command(), review_command(), generate_command(),
          convert_command(), bench_command(), merge_command(),  arena_command(),   engine_command()};
}

}  // namespace minesweeper::cli
