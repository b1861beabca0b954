#include "solver/frontier.hpp"

#include <algorithm>
#include <array>

namespace minesweeper {

void Frontier::reset(const Position& start) {
  // Clearing only the old frontier keeps the cost from growing with the board.
  spots.for_each([this](Spot spot) { group_of[spot] = Graph::interior; });
  group_of.resize(start.grid().spot_count(), Graph::interior);
  position = start;
  spots.reset(start.grid());
  components.clear();
  probe = no_probe;
}

void Gatherer::gather_from(Spot clue) {
  int next = graph_.clues.size();
  if (is_new(clue)) {
    enlist(clue);
  }
  for (; next < graph_.clues.size(); ++next) {
    group_around(graph_.clues[next]);
  }
}

void Gatherer::enlist(Spot clue) {
  if (!seen_.has(clue)) {
    seen_.add(clue);
    graph_.clues.push(clue);
  }
}

// A group's squares all touch the first of its clues to come up, so one window holds the whole group.
void Gatherer::group_around(Spot clue) {
  const Position& position = frontier_.position;
  const Word fresh = window::unfold(position.directions(clue), window::centre) & ~frontier_.spots.window_at<1>(clue);
  const Word near_clues = position.clues().window_at<2>(clue);
  const int first_group = graph_.groups.size();
  std::array<Word, 8> clues_of_group{};
  for (const int place : Bits(fresh)) {
    const Word clues = near_clues & window::ring(place);
    const auto known = std::span(clues_of_group).first(graph_.groups.size() - first_group);
    const auto slot = static_cast<int>(std::ranges::find(known, clues) - known.begin());
    const int index = first_group + slot < graph_.groups.size() ? first_group + slot : found_group(clue, clues);
    const Spot spot = clue + window::step(place, position.grid().stride());
    Group& group = graph_.groups[index];
    clues_of_group[slot] = clues;
    group.spot_slots[group.size++] = spot;
    frontier_.group_of[spot] = index;
    frontier_.spots.add(spot);
  }
}

int Gatherer::found_group(Spot centre, Word clues) {
  static constexpr Group blank;
  Group& group = graph_.groups.push(blank);
  group.component = graph_.components.size();
  for (const int place : Bits(clues)) {
    const Spot clue = centre + window::step(place, frontier_.position.grid().stride());
    group.clue_slots[group.clue_count++] = clue;
    enlist(clue);
  }
  return graph_.groups.size() - 1;
}

}  // namespace minesweeper
