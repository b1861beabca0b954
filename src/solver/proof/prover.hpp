#pragma once
// Proofs: the fewest clues from which a square follows, for a person to read. They rest on the `Evidence`, never on
// flags. `Prover::simplest` tries four kinds in turn, each from the changed clues nearest the last move:
//
// 1. `arguments_from_one`: a clue that needs no mine, or all its squares.
// 2. `arguments_from_two`: two clues, by the mines that their shared squares can hold.
// 3. `arguments_from_component`: `ProofSearch::findings` lists the squares that a whole component settles.
// 4. `arguments_from_total`: the same for every clue, with the total of mines, if the `ProofScope` has one.
//
// In 3 and 4, a finding follows from some clues if no layout fits them and its opposite. `Satisfiability` decides that:
// it propagates single clues, puts each component's squares in a `VariableOrder`, and runs a `FeasibilitySweep` along
// it. Unlike counting, it takes any subset of the clues, and asks only whether a layout fits. `minimal_subset` then
// drops clues, farthest first, and `smallest_linked_set` tries every smaller set of up to three. The argument takes
// all the squares that its clues settle, and `best_of` picks one argument.
//
// explanation.hpp chains proofs. inconsistency.hpp uses the same searches to say why no layout fits.

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "minesweeper/domain/view.hpp"
#include "solver/proof.hpp"
#include "solver/proof/evidence.hpp"
#include "solver/proof/satisfiability.hpp"

namespace minesweeper {
namespace proof {

/// The clues that are worth another look, because something beside them has changed.
class ClueWorklist {
 public:
  explicit ClueWorklist(Grid grid) : grid_(std::move(grid)) {}

  [[nodiscard]] bool empty() const { return spots_.empty(); }
  /// The list must not be empty. The cost grows with the distance, not with the length of the list.
  [[nodiscard]] Spot nearest_to(Square square) const;
  void add(Spot spot) { spots_.insert(spot); }
  void drop(Spot spot) { spots_.erase(spot); }

 private:
  /// A squared distance, and the clue that lies at it.
  using Candidate = std::pair<int, Spot>;

  [[nodiscard]] Candidate best_beside(Square place, Square square) const;

  Grid grid_;
  std::set<Spot> spots_;
};

}  // namespace proof

/// Finds minimal proofs through one game. It looks again only where something has changed, so that a game costs about
/// as much as its board is large. Past its budget it finds no proof, never a wrong one.
class Prover {
 public:
  explicit Prover(const View& view, proof::Budget budget = {});
  /// Looks for proofs only from these open numbers, though one may lead on to others.
  Prover(const View& view, proof::Budget budget, std::span<const Spot> numbers);

  /// It holds for the proofs that are asked for after it.
  void keep_to(const ProofScope& scope);
  /// Takes in the squares opened since. The view continues the one before.
  void follow(const View& view);
  /// Takes a proof's squares as settled, so that they are not offered again. Later proofs rest on its mines.
  void accept(const Proof& proof);

  /// A proof of the simplest kind on offer: one clue, two, several, the total. Of those, one near the square.
  std::optional<Proof> simplest(Square near);
  /// A proof of this square, with the others that share it.
  std::optional<Proof> prove(Square square);
  /// These safe squares with every unfinished clue and the total, for when a shorter proof is out of reach.
  [[nodiscard]] Proof unshortened(std::vector<Spot> safe) const;

 private:
  using Arguments = std::vector<proof::Argument>;

  void note_change_at(Spot spot);
  void review(Spot number);
  void retire(Spot number);

  std::optional<Proof> at_a_glance(Square near);
  std::optional<Proof> by_search(Square near);
  template <class Argue>
  std::optional<Proof> work_through(proof::ClueWorklist& worklist, Square near, Argue argue);
  Arguments arguments_about(Spot spot);
  Arguments arguments_from_component(Spot number, Square near);
  Arguments arguments_from_total(Square near);
  void drop_component(const proof::Clues& clues);
  [[nodiscard]] std::vector<proof::Finding> nearest_findings(std::vector<proof::Finding> findings, Square near) const;
  [[nodiscard]] std::optional<Proof> best_of(const Arguments& arguments, Square near) const;
  [[nodiscard]] proof::Clues unfinished_clues() const;

  proof::Evidence evidence_;
  proof::WorkMeter work_;
  bool has_total_ = true;
  std::size_t opened_ = 0;
  /// The numbers that still touch a variable.
  std::set<Spot> unfinished_;
  proof::ClueWorklist singles_;
  proof::ClueWorklist pairs_;
  proof::ClueWorklist components_;
};

}  // namespace minesweeper
