#include "solver/proof_evidence.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <unordered_set>
#include <utility>

namespace minesweeper::proof {
namespace {

Depth depth_of(const Argument& argument) {
  if (argument.needs_total) {
    return Depth::count;
  }
  return argument.clues.size() == 1 ? Depth::clue : Depth::clues;
}

}  // namespace

Evidence::Evidence(const View& view)
    : grid_(view.grid()), total_{view.mine_count(), view.size().area()}, marks_(grid_.spot_count(), margin) {
  for (int row = 0; row < view.size().rows; ++row) {
    std::fill_n(marks_.begin() + grid_.spot({row, 0}), view.size().columns, in_doubt);
  }
  for (const Spot spot : view.opened()) {
    open(spot, view.number(spot));
  }
}

std::vector<Spot> Evidence::suspects() const {
  std::vector<Spot> spots;
  for (Spot spot = 0; spot < grid_.spot_count(); ++spot) {
    if (is_marked(spot, in_doubt, proved_safe)) {
      spots.push_back(spot);
    }
  }
  return spots;
}

Clue Evidence::clue_at(Spot spot) const {
  return {spot, marks_[spot] - mines_around(spot).size(), around(spot, in_doubt, proved_safe)};
}

Clues Evidence::clues_at(const std::vector<Spot>& spots) const {
  Clues clues(spots.size());
  std::ranges::transform(spots, clues.begin(), [this](Spot spot) { return clue_at(spot); });
  return clues;
}

std::vector<Spot> Evidence::numbers_linked_to(Spot number) const {
  std::vector<Spot> linked;
  for (const Spot suspect : around(number, in_doubt, proved_safe)) {
    std::ranges::copy(numbers_around(suspect), std::back_inserter(linked));
  }
  sort_without_repeats(linked);
  return linked;
}

Clues Evidence::clues_outward_from(Spot suspect) const {
  const Neighbours nearest = numbers_around(suspect);
  std::vector<Spot> reached(nearest.begin(), nearest.end());
  std::unordered_set<Spot> seen(nearest.begin(), nearest.end());
  for (std::size_t next = 0; next < reached.size(); ++next) {
    std::ranges::copy_if(numbers_linked_to(reached[next]), std::back_inserter(reached),
                         [&](Spot number) { return seen.insert(number).second; });
  }
  return clues_at(reached);
}

Proof Evidence::proof_of(const Argument& argument) const {
  std::vector<Spot> squares = argument.squares;
  std::erase_if(squares, [this](Spot spot) { return !is_in_doubt(spot); });
  std::vector<Spot> numbers;
  std::vector<Spot> mines;
  for (const Clue& clue : argument.clues) {
    numbers.push_back(clue.spot);
    std::ranges::copy(mines_around(clue.spot), std::back_inserter(mines));
  }
  return {.mined = argument.mined,
          .squares = in_reading_order(std::move(squares)),
          .depth = depth_of(argument),
          .clues = in_reading_order(std::move(numbers)),
          .known_mines = in_reading_order(std::move(mines)),
          .mines_left = total_.mines};
}

void Evidence::open(Spot spot, int number) {
  marks_[spot] = static_cast<std::uint8_t>(number);
  --total_.squares;
}

void Evidence::accept(Finding finding) {
  marks_[finding.spot] = finding.mined ? proved_mine : proved_safe;
  total_.mines -= static_cast<int>(finding.mined);
  total_.squares -= static_cast<int>(finding.mined);
}

bool Evidence::is_marked(Spot spot, int lowest, int highest) const {
  const int mark = marks_[spot];
  return mark >= lowest && mark <= highest;
}

Neighbours Evidence::around(Spot spot, int lowest, int highest) const {
  Neighbours found;
  for (const int step : grid_.steps()) {
    if (is_marked(spot + step, lowest, highest)) {
      found.push_back(spot + step);
    }
  }
  return found;
}

std::vector<Square> Evidence::in_reading_order(std::vector<Spot> spots) const {
  sort_without_repeats(spots);
  std::vector<Square> squares(spots.size());
  std::ranges::transform(spots, squares.begin(), [this](Spot spot) { return grid_.square(spot); });
  return squares;
}

}  // namespace minesweeper::proof
