#pragma once
// Deduction: finding a game's safe squares at full speed, without proofs. `Solver::safe_spots` takes these steps,
// cheapest first, and stops after the first that finds a safe square.
//
// 1. `read` enters the newly opened squares in the `Position`.
// 2. `ClueRules::use_single_clues`: a clue that needs no mine makes its undecided neighbours safe, and one that needs
//    them all makes them mines. Each decision puts the clues around it back on a stack.
// 3. `ClueRules::use_pairs_of_clues` compares each changed clue with those within two squares of it.
// 4. `conclude_by_counting` has the `LayoutCounter` count every layout that fits, and `conclude_certainties` decides
//    the squares whose risk is 0 or 1. If those are all mines, it goes back to step 2.
//
// `Depth::clue` stops after step 2, and `Depth::clues` counts without the total of mines. Flags are ignored.

#include <optional>
#include <span>

#include "minesweeper/domain/view.hpp"
#include "solver/count/layout_counter.hpp"
#include "solver/deduce/clue_rules.hpp"
#include "solver/proof.hpp"

namespace minesweeper {

/// Follows one game at a time. Keep one a thread, for many games: it reuses its memory.
class Solver {
 public:
  /// Forgets the last game. The view may be from any point of the new one.
  void begin(const View& view);
  /// Takes in the squares opened since the last view, and deduces nothing yet.
  void read(const View& view);
  /// Some covered squares that are proved safe; none only if steps of this depth prove none. Each is given once.
  /// The view continues the one before. The span lasts until the next call. When it is empty at Depth::count, all
  /// provable mines are decided, and `frontier`, `counter` and `layouts` describe the position.
  std::span<const Spot> safe_spots(const View& view, Depth depth);
  /// Proves all that the view allows, and leaves the counter as `safe_spots` does when it finds nothing.
  void exhaust(const View& view);

  [[nodiscard]] const Position& position() const { return rules_.position(); }
  [[nodiscard]] const Frontier& frontier() const { return frontier_; }
  [[nodiscard]] LayoutCounter& counter() { return counter_; }
  [[nodiscard]] const LayoutCounter& counter() const { return counter_; }
  /// Nothing if the risks are estimates.
  [[nodiscard]] const std::optional<Count>& layouts() const { return layouts_; }
  /// The chance of a mine under any covered square.
  [[nodiscard]] double risk(Spot spot) const;

 private:
  void use_several_clues(Depth depth);
  bool conclude_by_counting(Depth depth);
  bool conclude_without_total();
  bool conclude_with_total();
  bool conclude_certainties();
  void conclude_if_certain(const Group& group);
  void conclude(Spot spot, double risk);

  Position blank_;
  ClueRules rules_;
  LayoutCounter counter_;
  Frontier frontier_;
  std::optional<Count> layouts_;
  int read_count_ = 0;
};

}  // namespace minesweeper
