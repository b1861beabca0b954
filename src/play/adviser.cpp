#include "play/adviser.hpp"

#include "minesweeper/domain/deal.hpp"
#include "play/explanation.hpp"

namespace minesweeper::play {

Adviser::Adviser(const View& view)
    : bot_({.start = default_start(view.size(), FirstClick::opening)}), known_(view.size(), view.mine_count()) {}

Advice Adviser::advise(const View& view) {
  catch_up(view);
  Advice advice = next_step(view);
  while (advice.move.squares.empty()) {
    advice = next_step(view);
  }
  return advice;
}

void Adviser::catch_up(const View& view) {
  for (const Spot spot : view.opened().subspan(known_.open_count())) {
    known_.show(spot, view.number(spot));
  }
}

Advice Adviser::next_step(const View& view) {
  const Decision decision = bot_.next(known_);
  Advice advice{decision.move, decision.reason.kind, decision.reason.clues, explanation_of(decision, known_)};
  if (decision.move.action == Action::flag) {
    for (const Square mine : decision.move.squares) {
      known_.set_flag(mine, true);
    }
    std::erase_if(advice.move.squares, [&](Square mine) { return view.is_flagged(mine); });
  }
  return advice;
}

}  // namespace minesweeper::play
