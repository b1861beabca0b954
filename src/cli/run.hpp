#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"

namespace minesweeper::cli {

/// Obeys a command line, given without the program's name, and returns the exit code.
int run(const std::vector<std::string>& words, Console& console);

/// The same with the streams and signals of this process.
int run_process(const std::vector<std::string>& words);

}  // namespace minesweeper::cli
