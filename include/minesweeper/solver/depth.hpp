#pragma once

namespace minesweeper {

/// The hardest kind of step that a deduction takes: one clue, several, or those and the total of mines.
enum class Depth { clue, clues, count };

}  // namespace minesweeper
