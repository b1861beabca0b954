#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace minesweeper::trainer {

/// The program `trainer`, given the words after its name. Returns its exit code.
int run(const std::vector<std::string>& words, std::ostream& out, std::ostream& err);

}  // namespace minesweeper::trainer
