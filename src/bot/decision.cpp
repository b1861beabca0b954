#include "bot/decision.hpp"

#include <array>
#include <cstddef>

namespace minesweeper {

Decision decision_of(const Proof& proof) {
  constexpr std::array kind_by_depth{ReasonKind::clue, ReasonKind::clues, ReasonKind::count};
  Decision decision;
  decision.move = {proof.mined ? Action::flag : Action::open, proof.squares};
  decision.reason.kind = kind_by_depth.at(static_cast<std::size_t>(proof.depth));
  decision.reason.clues = proof.clues;
  decision.known_mines = proof.known_mines;
  decision.mines_left = proof.mines_left;
  return decision;
}

}  // namespace minesweeper
