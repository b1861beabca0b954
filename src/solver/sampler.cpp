#include "solver/sampler.hpp"

#include <string>
#include <utility>

#include "minesweeper/solver/sample.hpp"
#include "solver/count/redraw.hpp"
#include "solver/solve.hpp"

namespace minesweeper {
namespace {

/// Apart from the deal's, so that a board's own seed tells a sample nothing.
constexpr std::uint64_t sampling_stream = 152;

std::vector<Layout> drawn_layouts(LayoutSampler sampler, int count) {
  std::vector<Layout> layouts;
  while (std::ssize(layouts) < count) {
    layouts.push_back(sampler.draw());
  }
  return layouts;
}

}  // namespace

LayoutSampler::LayoutSampler(Solver& solver, std::uint64_t seed)
    : solver_(solver), random_(chance::derive_seed(seed, sampling_stream)), proved_(solver.position().grid().size()) {
  for (const Square square : squares_of(proved_.size())) {
    if (solver.position().is_mine(proved_.grid().spot(square))) {
      proved_.lay_mine(square);
    }
  }
  solver.frontier().for_each_interior([this](Spot spot) { interior_.push_back(spot); });
}

Layout LayoutSampler::draw() {
  Layout layout = proved_;
  const std::vector<Spot> mines = draw_frontier_mines(solver_.counter(), solver_.frontier(), random_);
  for (const Spot mine : mines) {
    layout.lay_mine(layout.grid().square(mine));
  }
  scatter_in_interior(solver_.position().mines_left() - static_cast<int>(mines.size()), layout);
  return layout;
}

void LayoutSampler::scatter_in_interior(int mines, Layout& layout) {
  for (int laid = 0; laid < mines; ++laid) {
    std::swap(interior_[laid], interior_[laid + random_.below(static_cast<int>(interior_.size()) - laid)]);
    layout.lay_mine(layout.grid().square(interior_[laid]));
  }
}

std::optional<std::vector<Layout>> sample_layouts(const View& view, int count, std::uint64_t seed) {
  if (count < 0) {
    throw RuleError("a sample has 0 or more layouts, not " + std::to_string(count));
  }
  Solver solver;
  if (!solve(solver, view)) {
    return std::nullopt;
  }
  return drawn_layouts({solver, seed}, count);
}

}  // namespace minesweeper
