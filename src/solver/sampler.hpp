#pragma once

#include <cstdint>
#include <vector>

#include "minesweeper/domain/layout.hpp"
#include "solver/deduce/solver.hpp"
#include "support/chance/random.hpp"

namespace minesweeper {

/// Draws layouts that fit a view: the proved mines, a path through each component, and the rest in the interior.
class LayoutSampler {
 public:
  /// The solver has exact risks for the view, and keeps them while this lasts.
  LayoutSampler(Solver& solver, std::uint64_t seed);

  Layout draw();

 private:
  void scatter_in_interior(int mines, Layout& layout);

  Solver& solver_;
  chance::Random random_;
  Layout proved_;
  std::vector<Spot> interior_;
};

}  // namespace minesweeper
