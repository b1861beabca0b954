#pragma once

#include <vector>

#include "solver/graph.hpp"
#include "solver/position.hpp"

namespace minesweeper {

/// A position with its undecided squares sorted into the groups and components of a graph.
struct Frontier {
  static constexpr Spot no_probe = -1;

  Position position;
  /// The undecided squares that touch a clue.
  SpotSet spots;
  /// By spot: the index of its group, or Graph::interior.
  std::vector<int> group_of;
  std::vector<int> components;
  int interior_count = 0;
  /// In a what-if, the square taken as opened.
  Spot probe = no_probe;

  /// Starts again from a position, with no groups.
  void reset(const Position& start);
  /// Takes a spot out of its group.
  void release(Spot spot) {
    spots.remove(spot);
    group_of[spot] = Graph::interior;
  }
};

/// Walks from clue to clue through the squares that they share, and sorts those into groups.
class Gatherer {
 public:
  Gatherer(Graph& graph, Frontier& frontier, SpotSet& seen) : graph_(graph), frontier_(frontier), seen_(seen) {
    seen_.reset(frontier.position.grid());
  }

  /// Whether a clue has undecided neighbours and has not been gathered.
  [[nodiscard]] bool is_new(Spot clue) const { return !seen_.has(clue) && frontier_.position.room(clue) > 0; }
  /// Adds to the graph the groups and clues that are linked to this one, breadth first, which keeps the sweep narrow.
  void gather_from(Spot clue);

 private:
  void enlist(Spot clue);
  void group_around(Spot clue);
  int found_group(Spot centre, Word clues);

  Graph& graph_;
  Frontier& frontier_;
  SpotSet& seen_;
};

}  // namespace minesweeper
