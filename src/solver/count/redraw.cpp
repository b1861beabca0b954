#include "solver/count/redraw.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

namespace minesweeper {
namespace {

/// One uniform draw of the frontier's mines: a path through each component, traced back from its end.
class FrontierDraw {
 public:
  FrontierDraw(const LayoutCounter& counter, const Frontier& frontier, chance::Random& random)
      : graph_(counter.graph()), random_(random) {
    const std::vector<int> totals = counter.convolution().draw_mines(graph_, frontier, random);
    for (std::size_t index = 0; index < totals.size(); ++index) {
      trace_back(graph_.components[frontier.components[index]], totals[index]);
    }
  }

  std::vector<Spot> take_mines() { return std::move(mines_); }

 private:
  void trace_back(const Component& component, int mines) {
    const auto ends = graph_.nodes[component.ends];
    auto node = static_cast<int>(std::ranges::find(ends, mines, &Node::mines) - ends.begin()) + component.ends.first;
    for (int group = component.groups.last - 1; group >= component.groups.first; --group) {
      const Edge& edge = edge_into(node, graph_.groups[group]);
      scatter(graph_.groups[group], edge.mines);
      node = edge.from;
    }
  }

  const Edge& edge_into(int node, const Group& group) {
    WeightedDraw draw(graph_.nodes[node].ways_here, random_);
    for (int index = group.edges.first; index < group.edges.last; ++index) {
      const Edge& edge = graph_.edges[index];
      draw.offer(index, edge.to == node ? graph_.nodes[edge.from].ways_here * group_ways(group.size, edge.mines) : 0);
    }
    return graph_.edges[draw.pick()];
  }

  void scatter(const Group& group, int mines) {
    std::array<Spot, 8> spots = group.spot_slots;
    for (int laid = 0; laid < mines; ++laid) {
      std::swap(spots[laid], spots[laid + random_.below(group.size - laid)]);
      mines_.push_back(spots[laid]);
    }
  }

  const Graph& graph_;
  chance::Random& random_;
  std::vector<Spot> mines_;
};

bool happens_to_spare(Spot spot, const Frontier& frontier, const std::vector<Spot>& mines, chance::Random& random) {
  if (frontier.spots.has(spot)) {
    return std::ranges::find(mines, spot) == mines.end();
  }
  return random.below(frontier.interior_count) >= frontier.position.mines_left() - static_cast<int>(mines.size());
}

std::vector<Spot> draw_frontier_sparing(Spot spared, const LayoutCounter& counter, const Frontier& frontier,
                                        chance::Random& random) {
  std::vector<Spot> mines = draw_frontier_mines(counter, frontier, random);
  while (!happens_to_spare(spared, frontier, mines, random)) {
    mines = draw_frontier_mines(counter, frontier, random);
  }
  return mines;
}

std::vector<Square> interior_where(bool mined, Spot spared, const Layout& layout, const Frontier& frontier) {
  std::vector<Square> squares;
  frontier.for_each_interior([&](Spot spot) {
    if (spot != spared && layout.has_mine(spot) == mined) {
      squares.push_back(layout.grid().square(spot));
    }
  });
  return squares;
}

// Adding or taking uniformly leaves a uniform interior uniform.
void restore_total(int mines, Spot spared, Layout& layout, const Frontier& frontier, chance::Random& random) {
  const bool surplus = layout.mine_count() > mines;
  std::vector<Square> squares = interior_where(surplus, spared, layout, frontier);
  while (layout.mine_count() != mines) {
    std::swap(squares[random.below(static_cast<int>(squares.size()))], squares.back());
    if (surplus) {
      layout.remove_mine(squares.back());
    } else {
      layout.lay_mine(squares.back());
    }
    squares.pop_back();
  }
}

Layout redraw_sparing(Spot spared, Layout layout, LayoutCounter& counter, const Frontier& frontier,
                      chance::Random& random) {
  counter.solve(frontier);
  const Grid& grid = frontier.position.grid();
  const int mines = layout.mine_count();
  layout.remove_mine(grid.square(spared));
  frontier.spots.for_each([&](Spot spot) { layout.remove_mine(grid.square(spot)); });
  for (const Spot mine : draw_frontier_sparing(spared, counter, frontier, random)) {
    layout.lay_mine(grid.square(mine));
  }
  restore_total(mines, spared, layout, frontier, random);
  return layout;
}

}  // namespace

std::vector<Spot> draw_frontier_mines(const LayoutCounter& counter, const Frontier& frontier, chance::Random& random) {
  return FrontierDraw(counter, frontier, random).take_mines();
}

void redraw_as_safe(Spot spot, Board& board, LayoutCounter& counter, const Frontier& frontier, chance::Random& random) {
  if (board.layout().has_mine(spot)) {
    Board redrawn(redraw_sparing(spot, board.layout(), counter, frontier, random));
    redrawn.open(board.view().opened());
    board = std::move(redrawn);
  }
}

}  // namespace minesweeper
