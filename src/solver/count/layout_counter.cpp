#include "solver/count/layout_counter.hpp"

#include <algorithm>
#include <array>

#include "minesweeper/solver/odds.hpp"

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

constexpr int fitting_rounds = 20;

double short_of_certain(double risk) { return std::clamp(risk, 0.001, 0.999); }

double odds_for(double risk) { return risk / (1 - risk); }

// Scales the odds of a clue's squares by one factor, toward the mines that the clue needs.
void fit_to_clue(Graph& graph, const Frontier& frontier, Spot clue) {
  const Position& position = frontier.position;
  const auto group_at = [&](int direction) -> Group& {
    return graph.groups[frontier.group_of[clue + position.grid().steps()[direction]]];
  };
  std::array<double, 8> risks{};
  double expected = 0;
  for (const int direction : Bits(position.directions(clue))) {
    risks[direction] = group_at(direction).risk;
    expected += risks[direction];
  }
  const double room = position.room(clue);
  const double factor = odds_for(short_of_certain(position.need(clue) / room)) / odds_for(expected / room);
  for (const int direction : Bits(position.directions(clue))) {
    const double odds = odds_for(risks[direction]) * factor;
    group_at(direction).risk = short_of_certain(odds / (1 + odds));
  }
}

void fit_to_each_clue(Graph& graph, const Frontier& frontier, const Component& component) {
  for (const Spot clue : graph.clues[component.clues]) {
    fit_to_clue(graph, frontier, clue);
  }
}

void fit_to_clues(Graph& graph, const Frontier& frontier, const Component& component, double density) {
  for (Group& group : graph.groups[component.groups]) {
    group.risk = density;
  }
  for (int round = 0; round < fitting_rounds; ++round) {
    fit_to_each_clue(graph, frontier, component);
  }
}

// A component that was counted still proves its certain squares.
void estimate_frontier(Graph& graph, const Frontier& frontier, double density) {
  for (const int index : frontier.components) {
    const Component& component = graph.components[index];
    if (component.counted) {
      weigh_alone(graph, component, odds_for(density));
    } else {
      fit_to_clues(graph, frontier, component, density);
    }
  }
}

// The total of mines gives way to their density.
void estimate_risks(Graph& graph, const Frontier& frontier) {
  double mines = frontier.position.mines_left();
  const double density = short_of_certain(mines / frontier.position.undecided_count());
  estimate_frontier(graph, frontier, density);
  frontier.spots.for_each([&](Spot spot) { mines -= graph.groups[frontier.group_of[spot]].risk; });
  // The frontier's error would swamp a small interior, so the density counts for some more squares.
  constexpr double steadying_squares = 20;
  graph.groups[Graph::interior].risk =
      short_of_certain((mines + steadying_squares * density) / (frontier.interior_count + steadying_squares));
}

}  // namespace

void LayoutCounter::partition(Frontier& frontier, const Position& position) {
  frontier.reset(position);
  add_components(frontier);
}

void LayoutCounter::partition_after(Frontier& frontier, const Frontier& before, const Position& position) {
  frontier = before;
  frontier.position = position;
  loose_clues_.clear();
  const SpotSet& earlier = before.position.undecided();
  earlier.for_each_where([&](int index) { return earlier.word(index) & ~position.undecided().word(index); },
                         [&](Spot decided) { dissolve_around(frontier, before, decided); });
  add_components(frontier);
}

void LayoutCounter::add_components(Frontier& frontier) {
  ComponentFinder finder(graph_, frontier, seen_);
  const std::int64_t work_limit = work_ + nodes_a_position;
  finder.pass_over_components();
  frontier.position.clues().for_each([&](Spot clue) {
    if (finder.is_new(clue)) {
      const Graph::Mark start = graph_.mark();
      finder.add_linked_to(clue);
      const auto budget = std::clamp(work_limit - work_, least_nodes_a_component, most_nodes_a_component);
      close_component(frontier, start, static_cast<int>(budget));
    }
  });
  frontier.interior_count = frontier.position.undecided_count() - frontier.spots.count();
}

bool LayoutCounter::partition_what_if(Frontier& frontier, const Frontier& before, Spot probe) {
  frontier = before;
  frontier.probe = probe;
  frontier.position.decide_safe(probe);
  frontier.position.set_need(probe, 0);
  loose_clues_.clear();
  dissolve_around(frontier, before, probe);
  ComponentFinder finder(graph_, frontier, seen_);
  const Graph::Mark start = graph_.mark();
  for (const Spot clue : loose_clues_) {
    finder.add_linked_to(clue);
  }
  finder.add_linked_to(probe);
  frontier.interior_count = frontier.position.undecided_count() - frontier.spots.count();
  return close_component(frontier, start, nodes_a_what_if);
}

void LayoutCounter::dissolve_around(Frontier& frontier, const Frontier& before, Spot spot) {
  for (const int place : Bits(before.spots.window_at<1>(spot))) {
    dissolve(frontier, group_at(before, spot + window::step(place, before.position.grid().stride())).component);
  }
}

void LayoutCounter::dissolve(Frontier& frontier, int component) {
  if (std::erase(frontier.components, component) == 0) {
    return;
  }
  const Component& touched = graph_.components[component];
  const auto clues = graph_.clues[touched.clues];
  loose_clues_.insert(loose_clues_.end(), clues.begin(), clues.end());
  for (const Group& group : graph_.groups[touched.groups]) {
    frontier.release(group);
  }
}

bool LayoutCounter::close_component(Frontier& frontier, const Graph::Mark& start, int node_budget) {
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

bool LayoutCounter::sweep(const Frontier& frontier, Component& component, int node_budget) {
  // Nearly all components fit the quicker sweep. It gives up early, so that little is done twice.
  return attempt(narrow_sweep_, frontier, component, node_budget / 8) ||
         attempt(wide_sweep_, frontier, component, node_budget);
}

template <class Needs>
bool LayoutCounter::attempt(Sweep<Needs>& sweep, const Frontier& frontier, Component& component, int node_budget) {
  const Graph::Mark start = graph_.mark();
  const bool counted = sweep.run(graph_, frontier, component, node_budget);
  work_ += graph_.nodes.size() - start.nodes;
  if (!counted) {
    graph_.rewind(start);
  }
  return counted;
}

void LayoutCounter::summarise(Component& component) {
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

bool LayoutCounter::is_within_budget(const Frontier& frontier) const {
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

std::optional<Count> LayoutCounter::solve(const Frontier& frontier) {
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

bool LayoutCounter::solve_at_density(const Frontier& frontier, double density) {
  estimate_frontier(graph_, frontier, density);
  graph_.groups[Graph::interior].risk = density;
  return std::ranges::all_of(frontier.components, [this](int index) { return graph_.components[index].counted; });
}

void LayoutCounter::solve_without_total(const Frontier& frontier) {
  graph_.groups[Graph::interior].risk = 0.5;
  for (const int index : frontier.components) {
    const Component& component = graph_.components[index];
    if (component.counted) {
      weigh_alone(graph_, component, 1);
    }
  }
}

}  // namespace minesweeper
