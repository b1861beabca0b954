#pragma once

#include <compare>
#include <span>
#include <vector>

#include "solver/proof_clue.hpp"

namespace minesweeper::proof {

/// Some clues, linked by the squares that they share. Squares are struck off as they are dealt with.
class Web {
 public:
  /// That a clue, by its index, touched a square at the start.
  struct Link {
    Spot spot = 0;
    int clue = 0;

    friend auto operator<=>(const Link&, const Link&) = default;
  };

  explicit Web(Clues clues);

  [[nodiscard]] const Clues& clues() const { return clues_; }
  [[nodiscard]] std::span<const Link> links(Spot spot) const;
  /// How many squares the clues touched at the start.
  [[nodiscard]] int square_count() const;

  void strike(Finding finding);
  /// Strikes off all that follows from one clue at a time, and returns it.
  std::vector<Finding> strike_the_obvious();

 private:
  void obey(Clue clue, std::vector<Finding>& findings);
  void obey_clues_on(Spot spot, std::vector<Finding>& findings);

  Clues clues_;
  std::vector<Link> links_;
};

}  // namespace minesweeper::proof
