#include "solver/solver.hpp"

namespace minesweeper {
namespace {

// With this many components, joining them costs more than first looking for what each proves alone.
constexpr std::size_t many_components = 30;

}  // namespace

void Solver::begin(const View& view) {
  if (blank_.grid().size() != view.size() || blank_.mines_left() != view.mine_count()) {
    blank_ = Position(view.grid(), view.mine_count());
  }
  deductions_.reset(blank_);
  read_count_ = 0;
}

std::span<const Spot> Solver::safe_spots(const View& view, Depth depth) {
  deductions_.forget_found();
  read(view);
  deductions_.use_single_clues();
  if (depth != Depth::clue) {
    use_several_clues(depth);
  }
  return deductions_.found();
}

void Solver::exhaust(const View& view) {
  begin(view);
  while (!safe_spots(view, Depth::count).empty()) {
  }
}

double Solver::risk(Spot spot) const {
  return position().undecided().has(spot) ? census_.risk(frontier_, spot)
                                          : static_cast<double>(position().is_mine(spot));
}

void Solver::read(const View& view) {
  for (const Spot spot : view.opened().subspan(read_count_)) {
    deductions_.show(spot, view.number(spot));
  }
  read_count_ = view.open_count();
}

void Solver::use_several_clues(Depth depth) {
  deductions_.use_pairs_of_clues();
  while (deductions_.found().empty() && conclude_by_counting(depth)) {
    deductions_.use_single_clues();
    deductions_.use_pairs_of_clues();
  }
}

bool Solver::conclude_by_counting(Depth depth) {
  census_.rewind();
  census_.chart(frontier_, position());
  return depth == Depth::clues ? conclude_without_total() : conclude_with_total();
}

bool Solver::conclude_without_total() {
  census_.solve_without_total(frontier_);
  return conclude_certainties();
}

bool Solver::conclude_with_total() {
  if (frontier_.components.size() > many_components && conclude_without_total()) {
    return true;
  }
  layouts_ = census_.solve(frontier_);
  return conclude_certainties();
}

bool Solver::conclude_certainties() {
  const Position& before = frontier_.position;
  census_.for_each_group(frontier_, [this](const Group& group) {
    if (group.is_certain()) {
      std::ranges::for_each(group.spots(), [&](Spot spot) { conclude(spot, group.risk); });
    }
  });
  if (census_.graph().groups[Graph::interior].is_certain()) {
    before.undecided().for_each_where(
        [&](int index) { return before.undecided().word(index) & ~frontier_.spots.word(index); },
        [this](Spot spot) { conclude(spot, census_.interior_risk()); });
  }
  return position().undecided_count() < before.undecided_count();
}

void Solver::conclude(Spot spot, double risk) {
  risk == 0 ? deductions_.conclude_safe(spot) : deductions_.conclude_mine(spot);
}

}  // namespace minesweeper
