#include "play/coach.hpp"

#include <algorithm>

#include "play/explanation.hpp"
#include "play/hint_phrases.hpp"

namespace minesweeper::play {
namespace {

Text nudge_towards(const Advice& advice) {
  return advice.kind == ReasonKind::count ? say::look_at_count()
                                          : say::look_at_clues(static_cast<int>(advice.clues.size()));
}

bool refutes_a_flag(const Advice& advice, const View& view) {
  return is_proof(advice.kind) &&
         std::ranges::any_of(advice.move.squares, [&](Square square) { return view.is_flagged(square); });
}

Text hint_words(const Hint& hint, const View& view) {
  if (!hint.is_told) {
    return nudge_towards(hint.advice);
  }
  const Text correction = refutes_a_flag(hint.advice, view) ? say::flag_is_wrong() : Text{};
  return joined({hint.advice.explanation, joined({correction, say::press_to_play()})}, "\n");
}

Text risk_at(const Odds& odds, Square square) {
  const std::optional<double> risk = odds.risk(square);
  const Phrase& phrase = odds.exact() ? say::risk_here : say::estimated_risk_here;
  return risk ? phrase(square, percent_of(*risk)) : Text{};
}

Text risk_words(const std::optional<Odds>& odds, Square cursor) {
  return odds ? joined({say::risk_legend(), risk_at(*odds, cursor)}, "\n") : say::risk_later();
}

}  // namespace

Text Coach::words(const View& view, Square cursor) const {
  if (hint_) {
    return hint_words(*hint_, view);
  }
  return shows_risks_ ? risk_words(odds_, cursor) : Text{};
}

void Coach::give_hint(const View& view) {
  if (hint_) {
    hint_->is_told = true;
    return;
  }
  const Advice advice = Adviser(view).advise(view);
  hint_ = {advice, !is_proof(advice.kind)};
}

void Coach::toggle_risks(const View& view) {
  shows_risks_ = !shows_risks_;
  odds_.reset();
  odds_open_count_ = 0;
  refresh_odds(view);
}

void Coach::follow(const View& view) {
  hint_.reset();
  refresh_odds(view);
}

// Flags change no risk, and before the first click the mines are not yet laid.
void Coach::refresh_odds(const View& view) {
  if (shows_risks_ && view.open_count() > odds_open_count_) {
    odds_.emplace(view);
    odds_open_count_ = view.open_count();
  }
}

}  // namespace minesweeper::play
