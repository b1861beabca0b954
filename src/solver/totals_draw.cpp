#include <algorithm>

#include "solver/totals.hpp"
#include "solver/weighted_draw.hpp"

namespace minesweeper {

std::vector<int> Totals::draw_mines(const Graph& graph, const Frontier& frontier, chance::Random& random) const {
  const std::vector<int> by_table = draw_tables(random);
  std::vector<int> by_component;
  by_component.reserve(frontier.components.size());
  int leaf = 0;
  for (const int index : frontier.components) {
    const Component& component = graph.components[index];
    by_component.push_back(component.is_fixed() ? component.fewest_mines : by_table[++leaf]);
  }
  return by_component;
}

// Draws the whole frontier's mines, then shares them out down the tree.
std::vector<int> Totals::draw_tables(chance::Random& random) const {
  const Table root = tables_.back();
  WeightedDraw total(1, random);
  for (int mines = root.fewest; mines <= root.most; ++mines) {
    total.offer(mines, (ways_[root.at(mines)] * weights_[root.at(mines)]).share_of(layouts_));
  }
  std::vector<int> mines(tables_.size(), total.pick());
  for (int parent = 2 * leaf_count() - 2; parent >= leaf_count(); --parent) {
    const int left = 2 * (parent - leaf_count());
    mines[left] = draw_left(parent, mines[parent], random);
    mines[left + 1] = mines[parent] - mines[left];
  }
  return mines;
}

int Totals::draw_left(int parent, int mines, chance::Random& random) const {
  const int first_child = 2 * (parent - leaf_count());
  const Table left = tables_[first_child];
  const Table right = tables_[first_child + 1];
  const Count all = ways_[tables_[parent].at(mines)];
  WeightedDraw share(1, random);
  const int most = std::min(left.most, mines - right.fewest);
  for (int on_left = std::max(left.fewest, mines - right.most); on_left <= most; ++on_left) {
    share.offer(on_left, (ways_[left.at(on_left)] * ways_[right.at(mines - on_left)]).share_of(all));
  }
  return share.pick();
}

}  // namespace minesweeper
