#include "solver/estimate.hpp"

#include <algorithm>

#include "solver/weigh.hpp"

namespace minesweeper {
namespace {

constexpr int fitting_rounds = 20;

// An estimate is never certain.
double doubtful(double risk) { return std::clamp(risk, 0.001, 0.999); }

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
    expected += risks[direction] = group_at(direction).risk;
  }
  const double room = position.room(clue);
  const double factor = odds_for(doubtful(position.need(clue) / room)) / odds_for(expected / room);
  for (const int direction : Bits(position.directions(clue))) {
    const double odds = odds_for(risks[direction]) * factor;
    group_at(direction).risk = doubtful(odds / (1 + odds));
  }
}

void fit_once(Graph& graph, const Frontier& frontier, const Component& component) {
  for (const Spot clue : graph.clues[component.clues]) {
    fit_to_clue(graph, frontier, clue);
  }
}

void fit_to_clues(Graph& graph, const Frontier& frontier, const Component& component, double density) {
  for (Group& group : graph.groups[component.groups]) {
    group.risk = density;
  }
  for (int round = 0; round < fitting_rounds; ++round) {
    fit_once(graph, frontier, component);
  }
}

}  // namespace

void estimate_risks(Graph& graph, const Frontier& frontier) {
  double mines = frontier.position.mines_left();
  const double density = doubtful(mines / frontier.position.undecided_count());
  for (const int index : frontier.components) {
    const Component& component = graph.components[index];
    component.counted ? weigh_alone(graph, component, odds_for(density))
                      : fit_to_clues(graph, frontier, component, density);
  }
  frontier.spots.for_each([&](Spot spot) { mines -= graph.groups[frontier.group_of[spot]].risk; });
  // The frontier's error would swamp a small interior, so the density counts for some more squares.
  constexpr double steadying_squares = 20;
  graph.groups[Graph::interior].risk =
      doubtful((mines + steadying_squares * density) / (frontier.interior_count + steadying_squares));
}

}  // namespace minesweeper
