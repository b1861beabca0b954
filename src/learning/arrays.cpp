#include "learning/arrays.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "report/analysis/analysis_report.hpp"
#include "solver/solve.hpp"

namespace minesweeper::learning {
namespace {

Grid grid_of_shape(const std::string& name, const std::vector<int>& shape) {
  if (shape.size() < 2) {
    throw RuleError(
        fmt::format("{} must have rows and columns as its last two axes, but has {} in all", name, shape.size()));
  }
  return Grid({shape[shape.size() - 2], shape.back()});
}

std::size_t cell_of(Square square, Size size) { return square.row * size.columns + square.column; }

}  // namespace

BoardArray::BoardArray(std::string name, std::vector<int> shape, std::span<const Cell> cells)
    : name_(std::move(name)),
      shape_(std::move(shape)),
      grid_(grid_of_shape(name_, shape_)),
      spots_(spots_of(grid_)),
      cells_(cells) {}

std::string BoardArray::name_of_board(std::size_t index) const {
  std::vector<std::size_t> place(shape_.size() - 2);
  for (std::size_t axis = place.size(); axis-- > 0;) {
    const auto length = static_cast<std::size_t>(std::max(shape_[axis], 1));
    place[axis] = index % length;
    index /= length;
  }
  return place.empty() ? name_ : fmt::format("{}[{}]", name_, fmt::join(place, ", "));
}

View BoardArray::view(std::size_t index, int mines) const {
  const auto cells = cells_within(index, covered_cell, 8, "a square is 0 to 8, or -1 if it is covered");
  View view = blank_view(index, mines);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell] != covered_cell) {
      view.show(spots_[cell], cells[cell]);
    }
  }
  return view;
}

Layout BoardArray::layout(std::size_t index) const {
  const auto cells = cells_within(index, 0, 1, "a square is 1 for a mine, and else 0");
  Layout layout(grid_.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell] == 1) {
      layout.lay_mine(grid_.square(spots_[cell]));
    }
  }
  return layout;
}

void BoardArray::refuse(std::size_t index, const std::string& cause) const {
  throw RuleError(name_of_board(index) + ": " + cause);
}

void BoardArray::refuse_contradiction(std::size_t index, const View& view) const {
  refuse(index, contradiction_text(BorderedView(view, {}), find_inconsistency(view)).english);
}

std::span<const Cell> BoardArray::cells_within(std::size_t index, Cell least, Cell most, const char* rule) const {
  const auto cells = part_of(cells_, index, area());
  const auto stray = std::ranges::find_if(cells, [=](Cell cell) { return cell < least || cell > most; });
  if (stray != cells.end()) {
    const Square square = grid_.square(spots_[stray - cells.begin()]);
    refuse(index, fmt::format("({},{}) holds {:d}, but {}", square.row, square.column, *stray, rule));
  }
  return cells;
}

View BoardArray::blank_view(std::size_t index, int mines) const {
  try {
    return {grid_.size(), mines};
  } catch (const RuleError& error) {
    refuse(index, error.what());
  }
}

std::vector<Spot> spots_of(const Grid& grid) {
  std::vector<Spot> spots;
  for (const Square square : squares_of(grid.size())) {
    spots.push_back(grid.spot(square));
  }
  return spots;
}

void write_opened(const View& view, int known, std::span<Cell> cells) {
  for (const Spot spot : view.opened().subspan(known)) {
    cells[cell_of(view.grid().square(spot), view.size())] = static_cast<Cell>(view.number(spot));
  }
}

void write_view(const View& view, std::span<Cell> cells) {
  std::ranges::fill(part_of(cells, 0, view.size().area()), covered_cell);
  write_opened(view, 0, cells);
}

void write_layout(const Layout& layout, std::span<bool> mines) {
  for (const Square square : squares_of(layout.size())) {
    mines[cell_of(square, layout.size())] = layout.has_mine(layout.grid().spot(square));
  }
}

bool write_risks(const View& view, std::span<const Spot> spots, Solver& solver, double if_open,
                 std::span<double> risks) {
  const bool exact = solve(solver, view);
  std::ranges::transform(spots, risks.begin(),
                         [&](Spot spot) { return view.is_open(spot) ? if_open : solver.risk(spot); });
  return exact;
}

}  // namespace minesweeper::learning
