#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "minesweeper/domain/view.hpp"
#include "solver/proof.hpp"
#include "solver/proof_agenda.hpp"
#include "solver/proof_effort.hpp"
#include "solver/proof_evidence.hpp"

namespace minesweeper {

/// Finds minimal proofs through one game. It looks again only where something has changed, so that a game costs about
/// as much as its board is large. Flags are no evidence. Past its budget it finds no proof, never a doubtful one.
class Prover {
 public:
  explicit Prover(const View& view, proof::Budget budget = {});
  /// Looks for proofs only from these open numbers, though one may lead on to others.
  Prover(const View& view, proof::Budget budget, std::span<const Spot> numbers);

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
  using Look = Arguments (Prover::*)(Spot, Square);

  void note_change_at(Spot spot);
  void review(Spot number);
  void retire(Spot number);

  std::optional<Proof> work_through(proof::Agenda& agenda, Look look, Square near);
  Arguments look_alone(Spot number, Square near);
  Arguments look_in_pairs(Spot number, Square near);
  Arguments look_at_component(Spot number, Square near);
  Arguments look_at_total(Square near);
  [[nodiscard]] std::vector<proof::Finding> likeliest(std::vector<proof::Finding> findings, Square near) const;
  [[nodiscard]] std::optional<Proof> best_of(const Arguments& arguments, Square near) const;
  [[nodiscard]] proof::Clues unfinished_clues() const;

  proof::Evidence evidence_;
  proof::Effort effort_;
  std::size_t opened_ = 0;
  /// The numbers that still touch a suspect.
  std::set<Spot> unfinished_;
  proof::Agenda singles_;
  proof::Agenda pairs_;
  proof::Agenda components_;
};

}  // namespace minesweeper
