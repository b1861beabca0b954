#pragma once

#include "solver/frontier.hpp"

namespace minesweeper {

/// Sets every risk where exact counting would pass its budget. The total of mines gives way to their density. A
/// component that was counted still proves its certain squares; in the others, the risks are fitted to the clues.
void estimate_risks(Graph& graph, const Frontier& frontier);

}  // namespace minesweeper
