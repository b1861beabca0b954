#include "solver/weigh.hpp"

namespace minesweeper {
namespace {

void weigh_layer(Graph& graph, Group& group) {
  RiskTally tally(group.size);
  for (const Edge& edge : graph.edges[group.edges]) {
    Node& from = graph.nodes[edge.from];
    const double onward = group_ways(group.size, edge.mines) * graph.nodes[edge.to].ways_on;
    from.ways_on += onward;
    tally.add(from.ways_here * onward, edge.mines);
  }
  tally.store_in(group);
}

// Held in range, so that every path keeps a weight that is neither zero nor infinite.
double bounded_power(double base, int exponent) {
  double power = 1;
  for (int done = 0; done < exponent; ++done) {
    power = std::clamp(power * base, 1e-100, 1e100);
  }
  return power;
}

}  // namespace

void weigh_groups(Graph& graph, const Component& component) {
  for (Node& node : graph.nodes[Stretch{component.root, component.ends.first}]) {
    node.ways_on = 0;
  }
  for (int group = component.groups.last - 1; group >= component.groups.first; --group) {
    weigh_layer(graph, graph.groups[group]);
  }
}

void weigh_alone(Graph& graph, const Component& component, double mine_odds) {
  for (Node& end : graph.nodes[component.ends]) {
    end.ways_on = bounded_power(mine_odds, end.mines - component.fewest_mines);
  }
  weigh_groups(graph, component);
}

}  // namespace minesweeper
