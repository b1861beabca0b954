#pragma once

#include <algorithm>

#include "solver/graph.hpp"

namespace minesweeper {

/// Adds up, over the layouts, how many mines some interchangeable squares hold.
class RiskTally {
 public:
  explicit RiskTally(int squares) : squares_(squares) {}

  void add(double weight, int mines) {
    const double mined = weight * mines;
    mined_ += mined;
    safe_ += weight * (squares_ - mines);
    split_ += mined * (squares_ - mines);
  }

  /// Mined and safe layouts are summed apart, so that rounding never turns a doubt into a certainty.
  void store_in(Group& group) const {
    constexpr double nearly_certain = 1 - 0x1p-53;
    const double all = mined_ + safe_;
    group.risk = safe_ == 0 ? 1 : std::min(mined_ / all, nearly_certain);
    group.split = squares_ < 2 ? 0 : static_cast<float>(2 * split_ / (all * (squares_ - 1)));
  }

 private:
  int squares_;
  double mined_ = 0;
  double safe_ = 0;
  double split_ = 0;
};

/// The backward pass: from the weights of a component's ends, the risk of each of its groups.
void weigh_groups(Graph& graph, const Component& component);

/// Weighs a component without the total of mines: each mine multiplies a path's weight by `mine_odds`.
void weigh_alone(Graph& graph, const Component& component, double mine_odds);

}  // namespace minesweeper
