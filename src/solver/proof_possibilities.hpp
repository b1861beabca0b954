#pragma once

#include <optional>
#include <vector>

#include "solver/proof_clue.hpp"
#include "solver/proof_effort.hpp"
#include "solver/proof_walk.hpp"

namespace minesweeper::proof {

/// The layouts that fit some clues, and the total if it is given. Each component is walked alone, and only the
/// numbers of mines that they can hold are combined.
class Possibilities {
 public:
  /// Throws OverBudget.
  Possibilities(Clues clues, std::optional<Total> total, Effort& effort);

  [[nodiscard]] bool any() const { return !fitting_sums().empty(); }
  /// The clues' squares on which all the layouts agree. There must be a layout.
  [[nodiscard]] std::vector<Finding> findings() const;
  /// Whether the total makes the squares that no clue touches all mines, or else all safe. There may be none.
  [[nodiscard]] bool rest_is(bool mined) const;
  /// With a total: the fewest and the most mines that the board could hold in its place. The clues must be possible.
  [[nodiscard]] int fewest_mines() const { return sums_.back().front(); }
  [[nodiscard]] int most_mines() const { return sums_.back().back() + rest_; }

 private:
  void walk(Web web, Effort& effort);
  [[nodiscard]] MineCounts fitting_sums() const;

  bool counting_;
  /// The total and the number of squares that no clue touches. Both are 0 unless it is counting.
  int mines_ = 0;
  int rest_ = 0;
  std::vector<Finding> obvious_;
  std::vector<Walk> walks_;
  /// The mines that can have been used before each walk, and after the last.
  std::vector<MineCounts> sums_;
};

}  // namespace minesweeper::proof
