#pragma once
// Proofs for a person who has proved nothing yet, in a position that some layout fits. Flags are no evidence, so each
// mine that a proof rests on is proved first.
//
// A `ProofTrail` takes the prover's proofs, simplest and nearest first, until one meets the goal. `grounds_of` then
// keeps only what that one needs. Proofs from one number or two are tried first, and a search only if they fail. Work
// is bounded, so on a large and tangled board a square that is certain may get no proof.

#include <cstddef>
#include <vector>

#include "minesweeper/domain/view.hpp"
#include "solver/proof.hpp"

namespace minesweeper {

/// Short proofs in the order of reading: each rests only on the numbers, and on mines that those before it found.
using Explanation = std::vector<Proof>;

/// A plain proof is of the mines around a number that has just as many covered neighbours.
inline bool is_plain(const Proof& proof) { return proof.mined && proof.depth == Depth::clue; }

/// Numbers that must be read together cost more than as many read in turn. The total counts as two.
int effort_of(const Explanation& proofs);

/// All that can be proved without opening a square, simplest first, in at most `limit` proofs.
Explanation explain_position(const View& view, std::size_t limit, const ProofScope& scope = {});

/// Proves each of some covered squares, which lie together, safe or a mine. Empty if any has no proof.
Explanation whole_proof_of(const View& view, const std::vector<Square>& squares, const ProofScope& scope = {});

/// Ends in the safe squares whose proof, with its grounds, takes least effort. Of equals, the nearest.
Explanation easiest_safe_proof(const View& view, Square near);

}  // namespace minesweeper
