#include "solver/deductions.hpp"

#include "minesweeper/solver/odds.hpp"

namespace minesweeper {

void Deductions::reset(const Position& blank) {
  position_ = blank;
  singles_.reset(blank.grid());
  pairs_.reset(blank.grid());
  found_.clear();
}

void Deductions::show(Spot spot, int number) {
  if (position_.undecided().has(spot)) {
    decide_safe(spot);
  } else if (!position_.safe().has(spot)) {
    throw Contradiction();
  }
  position_.show(spot, number);
  pairs_.watch(spot);
  singles_.watch(spot);
  singles_.alert(spot);
}

void Deductions::conclude_safe(Spot spot) {
  decide_safe(spot);
  found_.push_back(spot);
}

void Deductions::conclude_mine(Spot spot) {
  position_.decide_mine(spot);
  alert_around(spot);
}

void Deductions::decide_safe(Spot spot) {
  position_.decide_safe(spot);
  alert_around(spot);
}

void Deductions::alert_around(Spot spot) {
  for (const int step : position_.grid().steps()) {
    singles_.alert(spot + step);
  }
}

void Deductions::use_single_clues() {
  while (!singles_.empty()) {
    examine(singles_.pop());
  }
}

void Deductions::examine(Spot clue) {
  if (position_.need(clue) == 0 || position_.need(clue) == position_.room(clue)) {
    settle_neighbours(clue);
  } else {
    postpone(clue);
  }
}

void Deductions::settle_neighbours(Spot clue) {
  const bool satisfied = position_.need(clue) == 0;
  for (const int direction : Bits(position_.directions(clue))) {
    const Spot neighbour = clue + position_.grid().steps()[direction];
    satisfied ? conclude_safe(neighbour) : conclude_mine(neighbour);
  }
  position_.retire(clue);
}

void Deductions::postpone(Spot clue) {
  if (position_.need(clue) < 0 || position_.need(clue) > position_.room(clue)) {
    throw Contradiction();
  }
  singles_.watch(clue);
  pairs_.alert(clue);
}

void Deductions::use_pairs_of_clues() {
  while (found_.empty() && !pairs_.empty()) {
    revisit(pairs_.pop());
  }
}

void Deductions::revisit(Spot clue) {
  if (position_.room(clue) > 0) {
    pairs_.watch(clue);
    pair_with_neighbours(clue);
  }
}

void Deductions::pair_with_neighbours(Spot clue) {
  for (const int place : Bits(position_.clues().window_at<2>(clue) & ~bit(window::centre))) {
    if (pair_up(clue, place)) {
      pairs_.alert(clue);
      use_single_clues();
      return;
    }
  }
}

// If one clue needs as many more mines than another as it has squares of its own, those are all mines, and the
// other's own squares are all safe.
bool Deductions::pair_up(Spot clue, int place) {
  const Spot partner = clue + window::step(place, position_.grid().stride());
  const Word clue_side = window::unfold(position_.directions(clue), window::centre);
  const Word partner_side = window::unfold(position_.directions(partner), place);
  const Word own = clue_side & ~partner_side;
  const Word theirs = partner_side & ~clue_side;
  const int excess = position_.need(clue) - position_.need(partner);
  if (excess == count_bits(own)) {
    return conclude_apart(clue, own, theirs);
  }
  return -excess == count_bits(theirs) && conclude_apart(clue, theirs, own);
}

bool Deductions::conclude_apart(Spot clue, Word mines, Word safes) {
  const int stride = position_.grid().stride();
  for (const int place : Bits(mines)) {
    conclude_mine(clue + window::step(place, stride));
  }
  for (const int place : Bits(safes)) {
    conclude_safe(clue + window::step(place, stride));
  }
  return (mines | safes) != 0;
}

}  // namespace minesweeper
