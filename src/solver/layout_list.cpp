#include "solver/layout_list.hpp"

#include <algorithm>

namespace minesweeper {
namespace {

/// Visits `chosen` with each choice of `mines` more from `pool`.
template <class Visit>
void for_each_choice(Word pool, int mines, Word chosen, const Visit& visit) {
  if (mines == 0) {
    visit(chosen);
    return;
  }
  for (; count_bits(pool) >= mines; pool &= pool - 1) {
    for_each_choice(pool & (pool - 1), mines - 1, chosen | bit(*Bits(pool)), visit);
  }
}

}  // namespace

void LayoutList::list_position(const Graph& graph, const Frontier& frontier) {
  spots_.clear();
  frontier.position.undecided().for_each([this](Spot spot) { spots_.push_back(spot); });
  number_squares(frontier);
  // What the components listed so far may hold, if the others and the interior are to make up the total.
  int most = frontier.position.mines_left();
  int fewest = most - frontier.interior_count;
  for (const int index : frontier.components) {
    most -= graph.components[index].fewest_mines;
    fewest -= graph.components[index].most_mines;
  }
  layouts_.assign(1, 0);
  std::ranges::for_each(frontier.components, [&](int index) {
    const Component& component = graph.components[index];
    trace_paths(graph, component);
    multiply_by_paths(fewest += component.most_mines, most += component.fewest_mines);
  });
  Word interior = word_of(spots_);
  frontier.spots.for_each([&](Spot spot) { interior &= ~bit(index_of(spot)); });
  next_layouts_.clear();
  for (const Word mines : layouts_) {
    for_each_choice(interior, most - count_bits(mines), mines, [this](Word all) { next_layouts_.push_back(all); });
  }
  layouts_.swap(next_layouts_);
}

void LayoutList::list_component(const Graph& graph, const Frontier& frontier, const Component& component) {
  spots_.clear();
  for (const Group& group : graph.groups[component.groups]) {
    spots_.insert(spots_.end(), group.spots().begin(), group.spots().end());
  }
  std::ranges::sort(spots_);
  number_squares(frontier);
  trace_paths(graph, component);
  layouts_.assign(1, 0);
  multiply_by_paths(0, most_squares);
}

int LayoutList::index_of(Spot spot) const {
  return static_cast<int>(std::ranges::lower_bound(spots_, spot) - spots_.begin());
}

Word LayoutList::neighbours_of(Spot spot, const Position& position) const {
  Word listed = 0;
  for (const int direction : Bits(position.directions(spot))) {
    const Spot neighbour = spot + position.grid().steps()[direction];
    const int index = std::min(index_of(neighbour), static_cast<int>(spots_.size()) - 1);
    listed |= static_cast<Word>(spots_[index] == neighbour) << index;
  }
  return listed;
}

void LayoutList::number_squares(const Frontier& frontier) {
  neighbours_.clear();
  for (const Spot spot : spots_) {
    neighbours_.push_back(neighbours_of(spot, frontier.position));
  }
}

Word LayoutList::word_of(std::span<const Spot> spots) const {
  Word word = 0;
  for (const Spot spot : spots) {
    word |= bit(index_of(spot));
  }
  return word;
}

void LayoutList::trace_paths(const Graph& graph, const Component& component) {
  paths_.assign(1, {component.root, 0});
  for (const Group& group : graph.groups[component.groups]) {
    const Word squares = word_of(group.spots());
    next_paths_.clear();
    for (const Path path : paths_) {
      extend_path(graph, group, squares, path);
    }
    paths_.swap(next_paths_);
  }
}

void LayoutList::extend_path(const Graph& graph, const Group& group, Word squares, Path path) {
  for (const Edge& edge : std::ranges::equal_range(graph.edges[group.edges], path.node, {}, &Edge::from)) {
    if (graph.nodes[edge.to].ways_on > 0) {
      for_each_choice(squares, edge.mines, path.mines, [&](Word mines) { next_paths_.push_back({edge.to, mines}); });
    }
  }
}

void LayoutList::multiply_by_paths(int fewest, int most) {
  next_layouts_.clear();
  const auto keep_if_in_range = [&](Word mines) {
    if (count_bits(mines) >= fewest && count_bits(mines) <= most) {
      next_layouts_.push_back(mines);
    }
  };
  for (const Word layout : layouts_) {
    for (const Path& path : paths_) {
      keep_if_in_range(layout | path.mines);
    }
  }
  layouts_.swap(next_layouts_);
}

}  // namespace minesweeper
