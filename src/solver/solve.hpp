#pragma once

#include "domain/moved_from.hpp"
#include "solver/count/total_bounds.hpp"
#include "solver/deduce/solver.hpp"

namespace minesweeper {

/// Up to this area, the library counts the layouts at every call, to refuse a view that none fits. On a larger board
/// that would cost more than the game.
inline constexpr int largest_checked_area = 64 * 64;

/// Gives the solver every risk of a view from outside. False if they are estimates. Throws Contradiction.
inline bool solve(Solver& solver, const View& view) {
  refuse_if_moved_from(view.grid());
  solver.exhaust(view);
  const bool exact = solver.layouts().has_value();
  if (!exact && !bounds_on_mines_left(solver.position()).contains(solver.position().mines_left())) {
    throw Contradiction();
  }
  return exact;
}

}  // namespace minesweeper
