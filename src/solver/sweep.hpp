#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "solver/frontier.hpp"

namespace minesweeper {

__extension__ using DoubleWord = unsigned __int128;

/// The forward pass: builds a component's graph a group at a time, merging the states that have the same future.
/// A state's `Needs` holds four bits for each clue that is begun and not finished: the mines that it still needs.
template <class Needs>
class Sweep {
 public:
  /// False if the component needs more clues under way than `Needs` holds, or more than `node_budget` nodes.
  bool run(Graph& graph, const Frontier& frontier, Component& component, int node_budget) {
    graph_ = &graph;
    frontier_ = &frontier;
    begin(component, node_budget);
    const bool counted =
        std::ranges::all_of(graph.groups[component.groups], [this](Group& group) { return cross(group); });
    component.ends = layer_;
    return counted;
  }

 private:
  static constexpr int slot_count = sizeof(Needs) * 2;
  static constexpr int no_slot = -1;
  static constexpr int vacant = -1;
  // Far from overflow, even when multiplied by another such count.
  static constexpr double most_ways = 0x1p400;

  struct Progress {
    int shift = no_slot;
    /// The clue's squares in the groups still to come.
    int room = 0;
  };

  /// What a group does to a state.
  struct Crossing {
    Needs begun = 0;
    Needs per_mine = 0;
    int beside_per_mine = 0;
    int squares = 0;
    int limit_count = 0;
    std::array<Progress, 8> limits{};
  };

  void begin(Component& component, int node_budget) {
    progress_.resize(frontier_->position.grid().spot_count());
    for (const Spot clue : graph_->clues[component.clues]) {
      progress_[clue] = {no_slot, frontier_->position.room(clue)};
    }
    free_slots_ = bit(slot_count) - 1;
    component.root = graph_->nodes.size();
    node_limit_ = component.root + node_budget;
    layer_ = {component.root, component.root + 1};
    graph_->nodes.push({.ways_here = 1});
    needs_.assign(1, 0);
    ways_bound_ = 1;
  }

  bool cross(Group& group) {
    if (!has_room_for(group)) {
      return false;
    }
    const Crossing crossing = plan(group);
    table_.assign(std::bit_ceil(static_cast<unsigned>(2 * layer_.size() * (group.size + 1) + 1)), vacant);
    next_needs_.clear();
    group.edges.first = graph_->edges.size();
    for (int node = layer_.first; node < layer_.last; ++node) {
      extend(node, crossing);
    }
    group.edges.last = graph_->edges.size();
    group.nodes = layer_ = {layer_.last, graph_->nodes.size()};
    needs_.swap(next_needs_);
    return !overflows(group);
  }

  [[nodiscard]] bool has_room_for(const Group& group) const {
    return layer_.last <= node_limit_ && group.clue_count <= count_bits(free_slots_);
  }

  // A cheap bound spares nearly all components the look at their nodes.
  bool overflows(const Group& group) {
    ways_bound_ *= static_cast<double>(bit(group.size));
    return ways_bound_ > most_ways &&
           std::ranges::any_of(graph_->nodes[layer_], [](const Node& node) { return node.ways_here > most_ways; });
  }

  Crossing plan(const Group& group) {
    Crossing crossing{.squares = group.size};
    for (const Spot clue : group.clues()) {
      clue == frontier_->probe ? watch_probe(crossing) : advance(clue, crossing);
    }
    free_finished_slots(crossing);
    return crossing;
  }

  static void watch_probe(Crossing& crossing) { crossing.beside_per_mine = 1; }

  void advance(Spot clue, Crossing& crossing) {
    Progress& progress = progress_[clue];
    if (progress.shift == no_slot) {
      progress.shift = 4 * std::countr_zero(free_slots_);
      free_slots_ &= free_slots_ - 1;
      crossing.begun += static_cast<Needs>(frontier_->position.need(clue)) << progress.shift;
    }
    progress.room -= crossing.squares;
    crossing.per_mine += Needs{1} << progress.shift;
    crossing.limits[crossing.limit_count++] = progress;
  }

  void free_finished_slots(const Crossing& crossing) {
    for (const Progress& limit : std::span(crossing.limits).first(crossing.limit_count)) {
      free_slots_ |= static_cast<Word>(limit.room == 0) << (limit.shift / 4);
    }
  }

  void extend(int from, const Crossing& crossing) {
    const Needs needs = needs_[from - layer_.first] + crossing.begun;
    int fewest = 0;
    int most = crossing.squares;
    for (const Progress& limit : std::span(crossing.limits).first(crossing.limit_count)) {
      const auto need = static_cast<int>((needs >> limit.shift) & 15U);
      fewest = std::max(fewest, need - limit.room);
      most = std::min(most, need);
    }
    const Node source = graph_->nodes[from];
    for (int mines = fewest; mines <= most; ++mines) {
      const int to = node_for(needs - crossing.per_mine * static_cast<unsigned>(mines), source.mines + mines,
                              source.beside + mines * crossing.beside_per_mine);
      graph_->nodes[to].ways_here += source.ways_here * group_ways(crossing.squares, mines);
      graph_->edges.push({from, to, mines});
    }
  }

  int node_for(Needs needs, int mines, int beside) {
    const std::size_t mask = table_.size() - 1;
    std::size_t place = hash(needs, mines * 9 + beside) & mask;
    while (holds_another(table_[place], needs, mines, beside)) {
      place = (place + 1) & mask;
    }
    if (table_[place] == vacant) {
      table_[place] = graph_->nodes.size();
      graph_->nodes.push({.mines = mines, .beside = beside});
      next_needs_.push_back(needs);
    }
    return table_[place];
  }

  [[nodiscard]] bool holds_another(int node, Needs needs, int mines, int beside) const {
    return node != vacant && !is_state(node, needs, mines, beside);
  }

  [[nodiscard]] bool is_state(int node, Needs needs, int mines, int beside) const {
    return next_needs_[node - layer_.last] == needs && graph_->nodes[node].mines == mines &&
           graph_->nodes[node].beside == beside;
  }

  static std::size_t hash(Needs needs, int tally) {
    const Word folded = static_cast<Word>(needs) + static_cast<Word>(needs >> 32U >> 32U) * 0xff51afd7ed558ccdU;
    const Word mixed =
        (folded ^ (folded >> 29U)) * 0x9e3779b97f4a7c15U + static_cast<Word>(tally) * 0xc2b2ae3d27d4eb4fU;
    return mixed >> 36U;
  }

  Graph* graph_ = nullptr;
  const Frontier* frontier_ = nullptr;
  std::vector<Progress> progress_;
  std::vector<Needs> needs_;
  std::vector<Needs> next_needs_;
  std::vector<int> table_;
  Stretch layer_;
  Word free_slots_ = 0;
  int node_limit_ = 0;
  double ways_bound_ = 1;
};

}  // namespace minesweeper
