#include "minesweeper/solver/odds.hpp"

#include "solver/solve.hpp"

namespace minesweeper {
namespace {

constexpr double no_risk_as_open = -1;

double risk_at(Square square, const View& view, const Solver& solver) {
  return view.is_covered(square) ? solver.risk(view.grid().spot(square)) : no_risk_as_open;
}

}  // namespace

Odds::Odds(const View& view) : grid_(view.grid()), risks_(grid_.spot_count(), no_risk_as_open) {
  Solver solver;
  exact_ = solve(solver, view);
  for (const Square square : squares_of(view.size())) {
    risks_[grid_.spot(square)] = risk_at(square, view, solver);
  }
}

std::optional<double> Odds::risk(Square square) const {
  const double chance = risks_[grid_.checked_spot(square)];
  return chance == no_risk_as_open ? std::nullopt : std::optional(chance);
}

std::vector<Square> Odds::squares_with(double certainty) const {
  std::vector<Square> squares = squares_of(grid_.size());
  std::erase_if(squares, [&](Square square) { return risk(square) != certainty; });
  return squares;
}

}  // namespace minesweeper
