#include "solver/totals.hpp"

#include "solver/weigh.hpp"

namespace minesweeper {
namespace {

bool shows(const Component& component, const Node& end, int beside) {
  return !component.has_probe || end.beside == beside;
}

}  // namespace

Count Totals::count(const Graph& graph, const Frontier& frontier, int beside) {
  beside_ = beside;
  tables_.assign(1, Table{});
  ways_.assign(1, Count(1));
  leaves_.clear();
  for (const int component : frontier.components) {
    take_in(graph, component);
  }
  for (int left = 0; left < 2 * leaf_count() - 2; left += 2) {
    join(tables_[left], tables_[left + 1]);
  }
  return close_with_interior(frontier);
}

Totals::Table Totals::add_table(int fewest, int most) {
  const Table table{fewest, most, static_cast<int>(ways_.size())};
  ways_.resize(table.at(most) + 1);
  tables_.push_back(table);
  return table;
}

void Totals::take_in(const Graph& graph, int component) {
  const Component& part = graph.components[component];
  if (part.is_fixed()) {
    tables_[0].most = tables_[0].fewest += part.fewest_mines;
    ways_[0] = ways_[0] * Count(graph.nodes[part.ends.first].ways_here);
  } else {
    leaves_.push_back(component);
    add_leaf(graph, part);
  }
}

void Totals::add_leaf(const Graph& graph, const Component& component) {
  const Table table = add_table(component.fewest_mines, component.most_mines);
  for (const Node& end : graph.nodes[component.ends]) {
    if (shows(component, end, beside_)) {
      ways_[table.at(end.mines)] = Count(end.ways_here);
    }
  }
}

void Totals::join(Table left, Table right) {
  const Table both = add_table(left.fewest + right.fewest, left.most + right.most);
  for (int on_left = left.fewest; on_left <= left.most; ++on_left) {
    const Count left_ways = ways_[left.at(on_left)];
    for (int on_right = right.fewest; on_right <= right.most; ++on_right) {
      ways_[both.at(on_left + on_right)] += left_ways * ways_[right.at(on_right)];
    }
  }
}

Count Totals::close_with_interior(const Frontier& frontier) {
  const Table root = tables_.back();
  weights_.assign(ways_.size(), Count());
  layouts_ = Count();
  for (int mines = root.fewest; mines <= root.most; ++mines) {
    const int entry = root.at(mines);
    if (!ways_[entry].is_zero()) {
      weights_[entry] = binomials_.choose(frontier.interior_count, frontier.position.mines_left() - mines);
      layouts_ += ways_[entry] * weights_[entry];
    }
  }
  return layouts_;
}

void Totals::weigh(Graph& graph, const Frontier& frontier) {
  for (int left = 2 * leaf_count() - 4; left >= 0; left -= 2) {
    pass_down(tables_[leaf_count() + left / 2], tables_[left], tables_[left + 1]);
  }
  for (int leaf = 1; leaf < leaf_count(); ++leaf) {
    weigh_leaf(graph, graph.components[leaves_[leaf - 1]], tables_[leaf]);
  }
  weigh_interior(graph, frontier);
}

void Totals::pass_down(Table parent, Table left, Table right) {
  for (int on_left = left.fewest; on_left <= left.most; ++on_left) {
    const Count left_ways = ways_[left.at(on_left)];
    Count left_weight;
    for (int on_right = right.fewest; on_right <= right.most; ++on_right) {
      const Count outside = weights_[parent.at(on_left + on_right)];
      left_weight += ways_[right.at(on_right)] * outside;
      weights_[right.at(on_right)] += left_ways * outside;
    }
    weights_[left.at(on_left)] = left_weight;
  }
}

void Totals::weigh_leaf(Graph& graph, const Component& component, Table table) const {
  for (Node& end : graph.nodes[component.ends]) {
    end.ways_on = shows(component, end, beside_) ? weights_[table.at(end.mines)].share_of(layouts_) : 0;
  }
  weigh_groups(graph, component);
}

void Totals::weigh_interior(Graph& graph, const Frontier& frontier) const {
  const Table root = tables_.back();
  RiskTally tally(frontier.interior_count);
  for (int mines = root.fewest; mines <= root.most; ++mines) {
    const Count layouts = ways_[root.at(mines)] * weights_[root.at(mines)];
    tally.add(layouts.share_of(layouts_), frontier.position.mines_left() - mines);
  }
  tally.store_in(graph.groups[Graph::interior]);
}

}  // namespace minesweeper
