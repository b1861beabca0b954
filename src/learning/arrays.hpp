#pragma once
// Boards as arrays: a cell a square, in reading order, one board after another. A view's cell is its number, or -1 if
// it is covered. A layout's is 1 for a mine, and else 0.

#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "minesweeper/domain/layout.hpp"
#include "minesweeper/solver/odds.hpp"
#include "solver/deduce/solver.hpp"

namespace minesweeper::learning {

using Cell = std::int8_t;
inline constexpr Cell covered_cell = -1;

/// The work budget was spent before an answer was found.
class NoAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The `index`th run of so many values. Throws RuleError if the array ends before it.
template <class Value>
std::span<Value> part_of(std::span<Value> array, std::size_t index, std::size_t length) {
  if (array.size() < (index + 1) * length) {
    throw RuleError("an array is too short for its batch");
  }
  return array.subspan(index * length, length);
}

template <class Value>
Value& item_of(std::span<Value> array, std::size_t index) {
  return part_of(array, index, 1).front();
}

/// A caller's array of boards, with any leading axes. Its errors name the board at fault: "views[2, 0]: ...".
class BoardArray {
 public:
  /// `shape` ends in the rows and columns. The cells must outlive it. Throws RuleError for a bad shape.
  BoardArray(std::string name, std::vector<int> shape, std::span<const Cell> cells);

  [[nodiscard]] std::size_t count() const { return cells_.size() / area(); }
  [[nodiscard]] std::size_t area() const { return spots_.size(); }
  /// The spot of each cell of a board.
  [[nodiscard]] std::span<const Spot> spots() const { return spots_; }
  [[nodiscard]] std::string name_of_board(std::size_t index) const;

  [[nodiscard]] View view(std::size_t index, int mines) const;
  [[nodiscard]] Layout layout(std::size_t index) const;

  /// Calls `use(view)`, and gives the place and cause of any fault.
  template <class Use>
  void with_view(std::size_t index, int mines, const Use& use) const {
    const View seen = view(index, mines);
    try {
      use(seen);
    } catch (const Contradiction&) {
      refuse_contradiction(index, seen);
    }
  }

 private:
  [[noreturn]] void refuse(std::size_t index, const std::string& cause) const;
  [[noreturn]] void refuse_contradiction(std::size_t index, const View& view) const;
  [[nodiscard]] std::span<const Cell> cells_within(std::size_t index, Cell least, Cell most, const char* rule) const;
  [[nodiscard]] View blank_view(std::size_t index, int mines) const;

  std::string name_;
  std::vector<int> shape_;
  Grid grid_;
  std::vector<Spot> spots_;
  std::span<const Cell> cells_;
};

/// The spots of a board, in reading order.
std::vector<Spot> spots_of(const Grid& grid);

/// Writes the squares opened after the first `known`, into cells that have the rest.
void write_opened(const View& view, int known, std::span<Cell> cells);
void write_view(const View& view, std::span<Cell> cells);
void write_layout(const Layout& layout, std::span<bool> mines);
/// The risk of each spot, with `if_open` for an open one. False if they are estimates. Throws Contradiction.
bool write_risks(const View& view, std::span<const Spot> spots, Solver& solver, double if_open,
                 std::span<double> risks);

}  // namespace minesweeper::learning
