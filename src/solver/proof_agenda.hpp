#pragma once

#include <set>

#include "minesweeper/domain/grid.hpp"

namespace minesweeper::proof {

/// The numbers that are worth another look, because something beside them has changed.
class Agenda {
 public:
  explicit Agenda(const Grid& grid) : grid_(grid) {}

  [[nodiscard]] bool empty() const { return spots_.empty(); }
  /// The agenda must not be empty. The cost grows with the distance, not with the length of the agenda.
  [[nodiscard]] Spot nearest_to(Square square) const;

  void add(Spot spot) { spots_.insert(spot); }
  void drop(Spot spot) { spots_.erase(spot); }

 private:
  struct Candidate {
    int separation = 0;
    Spot spot = 0;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
  };

  [[nodiscard]] Candidate candidate(Spot spot, Square square) const;
  [[nodiscard]] Candidate best_beside(Square place, Square square) const;

  Grid grid_;
  std::set<Spot> spots_;
};

}  // namespace minesweeper::proof
