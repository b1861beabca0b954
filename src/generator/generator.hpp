#pragma once
// Making a board to order. `generate` runs a `BoardSearch`, which takes these steps until a layout meets the request.
// The `Grader` checks a layout by playing it with the solver.
//
// 1. `try_a_deal` deals plain layouts. A board found this way is uniform among all that meet the request.
// 2. `repair`, if guesses are forbidden, takes a new deal. Where deduction is stuck, a `Repair` moves a few mines, and
//    the change is kept unless fewer squares open. It goes on until the board is cleared.
// 3. `nudge` moves one mine at a time toward the 3BV and the grade, and keeps each move that adds no guess.
//
// A step that stops gaining goes back to 2, until the budget is spent. The search reads only which squares can be
// proved safe, never the solver's order or the bot's guesses, so a seed keeps its layout while those improve.

#include "minesweeper/generator/generator.hpp"
#include "solver/proof.hpp"
