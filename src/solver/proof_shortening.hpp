#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "solver/proof_clue.hpp"
#include "solver/proof_evidence.hpp"

namespace minesweeper::proof {

/// Whether some clues are enough for a purpose. More clues are never less enough.
using Sufficiency = std::function<bool(const Clues&)>;

/// Enough of the clues, of which none can be dropped; the earlier in the list, the likelier to be kept.
/// Nothing if all of them are not enough.
std::optional<Clues> without_spares(const Clues& clues, const Sufficiency& is_enough);

/// The smallest linked set that is enough and has one of these numbers in it, if one has at most `most` clues.
std::optional<Clues> smallest_linked_set(const Evidence& evidence, const std::vector<Spot>& numbers, std::size_t most,
                                         const Sufficiency& is_enough);

}  // namespace minesweeper::proof
