#pragma once

#include "minesweeper/bot/bot.hpp"
#include "solver/proof.hpp"

namespace minesweeper {

/// The move that a proof calls for: to open its squares, or to flag them.
Decision decision_of(const Proof& proof);

}  // namespace minesweeper
