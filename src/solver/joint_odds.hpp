#pragma once

#include <array>
#include <span>
#include <vector>

#include "solver/graph.hpp"

namespace minesweeper {

/// Some squares that are to be mines and some that are to be safe, counted by group, in the order of the groups.
class Pattern {
 public:
  struct Demand {
    int group = 0;
    int mines = 0;
    int safes = 0;
  };

  /// Takes ten squares at most.
  void add(int group, bool mine);
  [[nodiscard]] std::span<const Demand> demands() const { return std::span(demands_).first(size_); }

 private:
  std::array<Demand, 10> demands_{};
  int size_ = 0;
};

/// The chance of a whole pattern on a weighed graph. It is exact within a component, and takes the components and the
/// interior as independent.
class JointOdds {
 public:
  double chance(const Graph& graph, const Pattern& pattern);

 private:
  using Demands = std::span<const Pattern::Demand>;

  double in_component(const Graph& graph, Demands demands);
  void cross(const Graph& graph, const Group& group, Pattern::Demand demand);

  /// By node: the ways to reach it that keep to the pattern.
  std::vector<double> ways_;
};

}  // namespace minesweeper
