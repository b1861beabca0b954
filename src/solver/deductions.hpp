#pragma once

#include <span>
#include <vector>

#include "solver/position.hpp"
#include "solver/work_list.hpp"

namespace minesweeper {

/// The cheap rules, from one clue and from two, which settle most squares. They look only at clues that changed.
class Deductions {
 public:
  void reset(const Position& blank);
  [[nodiscard]] const Position& position() const { return position_; }

  /// Takes in an opened square. Throws Contradiction if it was proved a mine.
  void show(Spot spot, int number);
  void conclude_safe(Spot spot);
  void conclude_mine(Spot spot);

  /// Applies the one-clue rule until it finds no more. Throws Contradiction at a clue that cannot be met.
  void use_single_clues();
  /// Applies both rules until they find a safe square, or no more.
  void use_pairs_of_clues();

  /// The spots concluded safe since `forget_found`.
  [[nodiscard]] std::span<const Spot> found() const { return found_; }
  void forget_found() { found_.clear(); }

 private:
  void decide_safe(Spot spot);
  void alert_around(Spot spot);
  void examine(Spot clue);
  void settle_neighbours(Spot clue);
  void postpone(Spot clue);
  void revisit(Spot clue);
  void pair_with_neighbours(Spot clue);
  bool pair_up(Spot clue, int place);
  bool conclude_apart(Spot clue, Word mines, Word safes);

  Position position_;
  WorkList singles_;
  WorkList pairs_;
  std::vector<Spot> found_;
};

}  // namespace minesweeper
