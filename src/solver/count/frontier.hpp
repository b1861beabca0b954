#pragma once

#include <vector>

#include "solver/count/graph.hpp"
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
  void reset(const Position& start) {
    // Clearing only the old frontier keeps the cost from growing with the board.
    spots.for_each([this](Spot spot) { group_of[spot] = Graph::interior; });
    group_of.resize(start.grid().spot_count(), Graph::interior);
    position = start;
    spots.reset(start.grid());
    components.clear();
    probe = no_probe;
  }

  /// Takes a group's squares off the frontier.
  void release(const Group& group) {
    for (const Spot spot : group.spots()) {
      spots.remove(spot);
      group_of[spot] = Graph::interior;
    }
  }

  template <class Visit>
  void for_each_interior(Visit visit) const {
    const SpotSet& undecided = position.undecided();
    undecided.for_each_where([&](int index) { return undecided.word(index) & ~spots.word(index); }, visit);
  }
};

/// Goes from clue to clue through the squares that they share, and sorts those into groups.
class ComponentFinder {
 public:
  ComponentFinder(Graph& graph, Frontier& frontier, SpotSet& seen) : graph_(graph), frontier_(frontier), seen_(seen) {
    seen_.reset(frontier.position.grid());
  }

  /// Whether a clue has undecided neighbours and has not been reached.
  [[nodiscard]] bool is_new(Spot clue) const { return !seen_.has(clue) && frontier_.position.room(clue) > 0; }

  /// Takes the clues of the components that the frontier already has as reached.
  void pass_over_components() {
    for (const int component : frontier_.components) {
      for (const Spot clue : graph_.clues[graph_.components[component].clues]) {
        seen_.add(clue);
      }
    }
  }

  /// Adds to the graph the groups and clues that are linked to this one, breadth first, which keeps the sweep narrow.
  void add_linked_to(Spot clue) {
    int next = graph_.clues.size();
    if (is_new(clue)) {
      add_clue(clue);
    }
    for (; next < graph_.clues.size(); ++next) {
      group_around(graph_.clues[next]);
    }
  }

 private:
  void add_clue(Spot clue) {
    if (!seen_.has(clue)) {
      seen_.add(clue);
      graph_.clues.push(clue);
    }
  }

  // A group's squares all touch the first of its clues to come up, so one window holds the whole group.
  void group_around(Spot clue) {
    const Position& position = frontier_.position;
    const Word fresh = window::unfold(position.directions(clue), window::centre) & ~frontier_.spots.window_at<1>(clue);
    if (fresh != 0) {
      sort_into_groups(clue, fresh, position.clues().window_at<2>(clue));
    }
  }

  void sort_into_groups(Spot centre, Word squares, Word near_clues) {
    while (squares != 0) {
      const Word clues = near_clues & window::ring(*Bits(squares));
      const Word members = touching_only(clues, near_clues, squares);
      add_members(add_group(centre, clues), centre, members);
      squares &= ~members;
    }
  }

  static Word touching_only(Word clues, Word near_clues, Word squares) {
    Word members = squares & ~window::near(near_clues & ~clues);
    for (const int place : Bits(clues)) {
      members &= window::ring(place);
    }
    return members;
  }

  void add_members(Group& group, Spot centre, Word members) {
    for (const int place : Bits(members)) {
      const Spot spot = centre + window::step(place, frontier_.position.grid().stride());
      group.spot_slots[group.size++] = spot;
      frontier_.group_of[spot] = graph_.groups.size() - 1;
      frontier_.spots.add(spot);
    }
  }

  Group& add_group(Spot centre, Word clues) {
    static constexpr Group blank;
    Group& group = graph_.groups.push(blank);
    group.component = graph_.components.size();
    for (const int place : Bits(clues)) {
      const Spot clue = centre + window::step(place, frontier_.position.grid().stride());
      group.clue_slots[group.clue_count++] = clue;
      add_clue(clue);
    }
    return group;
  }

  Graph& graph_;
  Frontier& frontier_;
  SpotSet& seen_;
};

}  // namespace minesweeper
