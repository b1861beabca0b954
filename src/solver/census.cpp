#include "solver/census.hpp"

#include <algorithm>

#include "minesweeper/solver/odds.hpp"
#include "solver/estimate.hpp"
#include "solver/weigh.hpp"

namespace minesweeper {
namespace {

// The work budget. An Expert component has about a hundred nodes, and a node takes about 20 ns and 50 bytes.
constexpr std::int64_t nodes_a_position = 2'000'000;
constexpr std::int64_t most_nodes_a_component = 600'000;
// What a component may have when the position's budget is spent.
constexpr std::int64_t least_nodes_a_component = 300;
constexpr int nodes_a_what_if = 100'000;
// Joining the components takes the square of the spread between the frontier's fewest and most mines.
constexpr int widest_spread = 3'000;

}  // namespace

void Census::chart(Frontier& frontier, const Position& position) {
  frontier.reset(position);
  Gatherer gatherer(graph_, frontier, seen_);
  const std::int64_t work_limit = work_ + nodes_a_position;
  position.clues().for_each([&](Spot clue) {
    if (gatherer.is_new(clue)) {
      const Graph::Mark start = graph_.mark();
      gatherer.gather_from(clue);
      const auto budget = std::clamp(work_limit - work_, least_nodes_a_component, most_nodes_a_component);
      close_component(frontier, start, static_cast<int>(budget));
    }
  });
  frontier.interior_count = position.undecided_count() - frontier.spots.count();
}

bool Census::chart_what_if(Frontier& frontier, const Frontier& before, Spot probe) {
  frontier = before;
  frontier.probe = probe;
  frontier.position.decide_safe(probe);
  frontier.position.set_need(probe, 0);
  reopened_.clear();
  for (const int place : Bits(before.spots.window_at<1>(probe))) {
    reopen(frontier, group_at(before, probe + window::step(place, before.position.grid().stride())).component);
  }
  Gatherer gatherer(graph_, frontier, seen_);
  const Graph::Mark start = graph_.mark();
  for (const Spot clue : reopened_) {
    gatherer.gather_from(clue);
  }
  gatherer.gather_from(probe);
  frontier.interior_count = frontier.position.undecided_count() - frontier.spots.count();
  return close_component(frontier, start, nodes_a_what_if);
}

void Census::reopen(Frontier& frontier, int component) {
  if (std::erase(frontier.components, component) == 0) {
    return;
  }
  const Component& touched = graph_.components[component];
  const auto clues = graph_.clues[touched.clues];
  reopened_.insert(reopened_.end(), clues.begin(), clues.end());
  for (const Group& group : graph_.groups[touched.groups]) {
    std::ranges::for_each(group.spots(), [&](Spot spot) { frontier.release(spot); });
  }
}

bool Census::close_component(Frontier& frontier, const Graph::Mark& start, int node_budget) {
  frontier.components.push_back(graph_.components.size());
  Component& component = graph_.components.push({});
  component.groups = {start.groups, graph_.groups.size()};
  component.clues = {start.clues, graph_.clues.size()};
  component.has_probe = frontier.probe != Frontier::no_probe;
  component.counted = sweep(frontier, component, node_budget);
  if (component.counted) {
    summarise(component);
  }
  return component.counted;
}

bool Census::sweep(const Frontier& frontier, Component& component, int node_budget) {
  // Nearly all components fit the quicker sweep. It gives up early, so that little is done twice.
  return attempt(narrow_sweep_, frontier, component, node_budget / 8) ||
         attempt(wide_sweep_, frontier, component, node_budget);
}

template <class Needs>
bool Census::attempt(Sweep<Needs>& sweep, const Frontier& frontier, Component& component, int node_budget) {
  const Graph::Mark start = graph_.mark();
  const bool counted = sweep.run(graph_, frontier, component, node_budget);
  work_ += graph_.nodes.size() - start.nodes;
  if (!counted) {
    graph_.rewind(start);
  }
  return counted;
}

void Census::summarise(Component& component) {
  if (component.ends.size() == 0) {
    throw Contradiction();
  }
  const auto ends = graph_.nodes[component.ends];
  const auto [fewest, most] = std::ranges::minmax_element(ends, {}, &Node::mines);
  component.fewest_mines = fewest->mines;
  component.most_mines = most->mines;
  if (component.is_fixed()) {
    weigh_alone(graph_, component, 1);
  }
}

bool Census::is_within_budget(const Frontier& frontier) const {
  int spread = 0;
  for (const int index : frontier.components) {
    const Component& component = graph_.components[index];
    if (!component.counted) {
      return false;
    }
    spread += component.most_mines - component.fewest_mines;
  }
  return spread <= widest_spread;
}

std::optional<Count> Census::solve(const Frontier& frontier) {
  if (!is_within_budget(frontier)) {
    estimate_risks(graph_, frontier);
    return std::nullopt;
  }
  const Count layouts = count(frontier, 0);
  if (layouts.is_zero()) {
    throw Contradiction();
  }
  weigh(frontier);
  return layouts;
}

void Census::solve_without_total(const Frontier& frontier) {
  graph_.groups[Graph::interior].risk = 0.5;
  for (const int index : frontier.components) {
    const Component& component = graph_.components[index];
    if (component.counted) {
      weigh_alone(graph_, component, 1);
    }
  }
}

}  // namespace minesweeper
