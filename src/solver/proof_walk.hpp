#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/proof_effort.hpp"
#include "solver/proof_route.hpp"

namespace minesweeper::proof {

/// Numbers of mines, rising and without repeats.
using MineCounts = std::vector<int>;

/// All the ways to lay mines along a route. Ways that agree on all that still matters are merged into one state.
/// It asks only whether there is a way, never how many, so nothing can overflow or be rounded.
class Walk {
 public:
  /// Unless it is `counting`, every way is taken to use no mines, and many more states merge.
  Walk(Route route, bool counting, Effort& effort);

  /// How many mines the component can hold. Empty if its clues cannot all be met.
  [[nodiscard]] MineCounts mine_counts() const;
  /// Adds the squares on which all the ways with an allowed number of mines agree.
  void add_findings(const MineCounts& allowed, std::vector<Finding>& findings) const;

 private:
  struct State {
    /// The mines that each unfinished clue has met.
    std::uint64_t tallies = 0;
    int mines = 0;

    friend auto operator<=>(const State&, const State&) = default;
  };
  using Layer = std::vector<State>;

  [[nodiscard]] std::optional<State> advance(State state, const Step& step, int mine) const;
  [[nodiscard]] Layer advance(const Layer& layer, const Step& step, int mine) const;
  [[nodiscard]] Layer leading_to(const Layer& goals, std::size_t step, int mine) const;
  static Layer merged(const Layer& one, const Layer& other);

  Route route_;
  int mine_weight_;
  /// The states before each step, and after the last.
  std::vector<Layer> layers_;
};

}  // namespace minesweeper::proof
