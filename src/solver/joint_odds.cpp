#include "solver/joint_odds.hpp"

#include <algorithm>

namespace minesweeper {
namespace {

double power_of(double base, int exponent) {
  double power = 1;
  for (int done = 0; done < exponent; ++done) {
    power *= base;
  }
  return power;
}

// The chance of one mine beside one safe square is known exactly, and is the commonest demand.
double in_interior(const Group& interior, Pattern::Demand demand) {
  const int pairs = std::min({demand.mines, demand.safes, 1});
  return power_of(interior.split / 2, pairs) * power_of(interior.risk, demand.mines - pairs) *
         power_of(1 - interior.risk, demand.safes - pairs);
}

Stretch layer_before(const Graph& graph, int group) {
  const Component& component = graph.components[graph.groups[group].component];
  return group == component.groups.first ? Stretch{component.root, component.root + 1} : graph.groups[group - 1].nodes;
}

int component_of(const Graph& graph, Pattern::Demand demand) {
  return demand.group == Graph::interior ? -1 : graph.groups[demand.group].component;
}

}  // namespace

void Pattern::add(int group, bool mine) {
  auto* const end = demands_.begin() + size_;
  auto* const place = std::ranges::lower_bound(demands_.begin(), end, group, {}, &Demand::group);
  if (place == end || place->group != group) {
    std::move_backward(place, end, end + 1);
    *place = {.group = group};
    ++size_;
  }
  place->mines += static_cast<int>(mine);
  place->safes += static_cast<int>(!mine);
}

double JointOdds::chance(const Graph& graph, const Pattern& pattern) {
  ways_.resize(std::max<std::size_t>(ways_.size(), graph.nodes.size()));
  double product = 1;
  for (Demands rest = pattern.demands(); !rest.empty();) {
    const int component = component_of(graph, rest.front());
    const auto others =
        std::ranges::find_if(rest, [&](Pattern::Demand demand) { return component_of(graph, demand) != component; });
    product *= component < 0 ? in_interior(graph.groups[Graph::interior], rest.front())
                             : in_component(graph, Demands(rest.begin(), others));
    rest = Demands(others, rest.end());
  }
  return product;
}

// Sweeps again from the first group with a demand to the last; the two passes already made cover the rest.
double JointOdds::in_component(const Graph& graph, Demands demands) {
  const Stretch start = layer_before(graph, demands.front().group);
  std::ranges::transform(graph.nodes[start], ways_.begin() + start.first, &Node::ways_here);
  int next = demands.front().group;
  std::ranges::for_each(demands, [&](Pattern::Demand demand) {
    for (; next < demand.group; ++next) {
      cross(graph, graph.groups[next], {});
    }
    cross(graph, graph.groups[next++], demand);
  });
  const Group& last = graph.groups[demands.back().group];
  double weight = 0;
  for (int node = last.nodes.first; node < last.nodes.last; ++node) {
    weight += ways_[node] * graph.nodes[node].ways_on;
  }
  return weight / graph.nodes[graph.components[last.component].root].ways_on;
}

void JointOdds::cross(const Graph& graph, const Group& group, Pattern::Demand demand) {
  std::fill_n(ways_.begin() + group.nodes.first, group.nodes.size(), 0.0);
  const int free_squares = group.size - demand.mines - demand.safes;
  for (const Edge& edge : graph.edges[group.edges]) {
    if (edge.mines >= demand.mines) {
      ways_[edge.to] += ways_[edge.from] * group_ways(free_squares, edge.mines - demand.mines);
    }
  }
}

}  // namespace minesweeper
