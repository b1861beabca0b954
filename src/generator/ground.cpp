#include "generator/ground.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace minesweeper {

Ground::Ground(const Setup& setup) : setup_(setup), squares_(squares_of(setup.level.size)) {
  std::erase_if(squares_, [this](Square square) { return !contains(square); });
}

bool Ground::contains(Square square) const {
  static constexpr std::array least_distance_by_rule{0, 1, 2};
  const int distance = std::max(std::abs(square.row - setup_.start.row), std::abs(square.column - setup_.start.column));
  return distance >= least_distance_by_rule.at(static_cast<std::size_t>(setup_.first_click));
}

bool Ground::leaves_a_choice() const { return setup_.level.mines > 0 && setup_.level.mines < std::ssize(squares_); }

Square Ground::any(bool mined, const Layout& layout, chance::Random& random) const {
  Square square;
  do {
    square = squares_[random.below(static_cast<int>(squares_.size()))];
  } while (layout.has_mine(square) != mined);
  return square;
}

void swap_contents(Layout& layout, Square one, Square other) {
  const auto [from, to] = layout.has_mine(one) ? std::pair(one, other) : std::pair(other, one);
  if (layout.has_mine(from) != layout.has_mine(to)) {
    layout.remove_mine(from);
    layout.lay_mine(to);
  }
}

}  // namespace minesweeper
