#include "minesweeper/render/caption.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <vector>

#include "analysis/decision_check.hpp"
#include "render/decision_text.hpp"
#include "render/guess_text.hpp"
#include "render/step_text.hpp"

namespace minesweeper {
namespace {

Text squares_of_a_move(const std::vector<Square>& squares) {
  if (squares.size() > longest_list) {
    return all_of(squares);
  }
  std::vector<Text> names;
  std::ranges::transform(squares, std::back_inserter(names), [](Square square) { return text_of(square); });
  return joined(names, ", ");
}

}  // namespace

Text move_text(const Move& move) {
  static constexpr std::array by_action{Phrase{"open {0}", "abrir {0}"}, Phrase{"flag {0}", "marcar {0}"},
                                        Phrase{"unflag {0}", "desmarcar {0}"},
                                        Phrase{"chord {0}", "abrir alrededor de {0}"}};
  return by_action.at(static_cast<std::size_t>(move.action))(squares_of_a_move(move.squares));
}

Text decision_text(const View& view, const Decision& decision) {
  if (decision.reason.kind == ReasonKind::first) {
    return {"No number shows yet, so there is nothing to reason from.",
            "Aún no se ve ningún número, así que no hay nada que deducir."};
  }
  return is_proved(decision.reason.kind) ? proof_text(work_out(view, decision))
                                         : guess_text(view, decision.move.squares.at(0), decision.reason);
}

std::string describe(const Move& move) { return move_text(move).english; }

std::string explain(const View& view, const Decision& decision) {
  check_fits(view, decision);
  return decision_text(view, decision).english;
}

}  // namespace minesweeper
