#include "minesweeper/render/caption.hpp"

#include "render/guess_text.hpp"
#include "render/proof_text.hpp"
#include "render/words.hpp"

namespace minesweeper {

std::string describe(const Move& move) { return name_of(move.action) + ' ' + listed(move.squares, ", "); }

std::string explain(const View& view, const Decision& decision) {
  if (decision.reason.kind == ReasonKind::first) {
    return "No number shows yet, so there is nothing to reason from.";
  }
  return decision.reason.kind == ReasonKind::guess ? guess_text(decision.reason) : proof_text(view, decision);
}

}  // namespace minesweeper
