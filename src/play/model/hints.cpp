#include "play/model/hints.hpp"

#include <algorithm>

#include "bot/decision.hpp"
#include "minesweeper/domain/deal.hpp"
#include "play/words/phrases.hpp"
#include "render/decision_text.hpp"
#include "solver/proof/explanation.hpp"

namespace minesweeper::play {
namespace {

/// Shows the squares that the view has opened since.
void copy_numbers(const View& view, View& copy) {
  for (const Spot spot : view.opened().subspan(copy.open_count())) {
    copy.show(spot, view.number(spot));
  }
}

Square usual_start(const View& view) { return default_start(view.size(), FirstClick::opening); }

Hint hint_from(const Proof& proof) { return {proof.squares, decision_of(proof).reason.kind, proof.clues}; }

/// Where no proof was found. There is nothing for the player to find, so it names its square at once.
Hint bots_hint(const View& view) {
  View unflagged(view.size(), view.mine_count());
  copy_numbers(view, unflagged);
  const Decision decision = Bot({.start = usual_start(view), .flags = false}).next(unflagged);
  Hint hint{decision.move.squares, decision.reason.kind, {}, Bookmark({{decision_text(unflagged, decision)}})};
  hint.bookmark.turn(1);
  return hint;
}

Explanation proof_for_a_hint(const View& view, Square cursor) {
  return view.open_count() == 0 ? Explanation() : easiest_safe_proof(view, cursor);
}

Text where_to_look(const Hint& hint) {
  return hint.kind == ReasonKind::count ? say::look_at_count()
                                        : say::look_at_clues(static_cast<int>(hint.clues.size()));
}

bool refutes_a_flag(const Hint& hint, const View& view) {
  return is_proved(hint.kind) && hint.bookmark.is_at_end() &&
         std::ranges::any_of(hint.squares, [&](Square square) { return view.is_flagged(square); });
}

Text hint_text(const Hint& hint, const View& view) {
  if (!hint.bookmark.has_begun()) {
    return where_to_look(hint);
  }
  return joined({hint.bookmark.passage().words, refutes_a_flag(hint, view) ? say::flag_is_wrong() : Text{}});
}

Text hint_headline(const Hint& hint) {
  const Text move = move_text({Action::open, {hint.squares.front()}});
  return hint.bookmark.has_begun() ? say::hint_headline(hint.bookmark.size(), hint.bookmark.place(), move) : Text{};
}

Text risk_at(const Odds& odds, Square square) {
  const std::optional<double> risk = odds.risk(square);
  const Phrase& phrase = odds.exact() ? say::risk_here : say::estimated_risk_here;
  return risk ? phrase(square, percent_of(*risk)) : Text{};
}

Text risks_text(const std::optional<Odds>& odds, Square cursor, const Text& legend) {
  return odds ? joined({legend, risk_at(*odds, cursor)}, "\n") : say::risk_later();
}

}  // namespace

BotPlayer::BotPlayer(const View& view) : bot_({.start = usual_start(view)}), known_(view.size(), view.mine_count()) {}

Move BotPlayer::next(const View& view) {
  copy_numbers(view, known_);
  Move move;
  while (move.squares.empty()) {
    move = ask_bot(view);
  }
  return move;
}

Move BotPlayer::ask_bot(const View& view) {
  Move move = bot_.next(known_).move;
  if (move.action == Action::flag) {
    for (const Square mine : move.squares) {
      known_.set_flag(mine, true);
    }
    std::erase_if(move.squares, [&](Square mine) { return view.is_flagged(mine); });
  }
  return move;
}

Text HintOverlay::headline() const { return hint_ ? hint_headline(*hint_) : Text{}; }

Text HintOverlay::words(const View& view, Square cursor, const Text& risk_legend) const {
  if (hint_) {
    return hint_text(*hint_, view);
  }
  return is_working() ? work_text() : risk_words(cursor, risk_legend);
}

void HintOverlay::advance_hint(const View& view, Square cursor, Background& background) {
  if (hint_) {
    read_on(*hint_);
  } else if (!search_.is_pending()) {
    search_.start(background, [view, cursor] { return find_hint(view, cursor); });
    hint_open_count_ = view.open_count();
  }
}

void HintOverlay::rewind_hint() {
  // A hint without a proof has no clues to go back to.
  const int first_place = proofs_.empty() ? 1 : 0;
  if (hint_.value_or(Hint{}).bookmark.place() > first_place) {
    hint_->bookmark.turn(-1);
  } else {
    drop_hint();
  }
}

void HintOverlay::drop_hint() {
  search_.cancel();
  hint_.reset();
}

void HintOverlay::toggle_risks() {
  shows_risks_ = !shows_risks_;
  count_.cancel();
  odds_.reset();
  odds_open_count_ = 0;
}

void HintOverlay::toggle_figures() {
  shows_figures_ = !shows_figures_ || !shows_risks_;
  shows_risks_ = true;
}

void HintOverlay::cancel() {
  search_.cancel();
  if (count_.is_pending()) {
    toggle_risks();
  }
}

bool HintOverlay::update(const View& view, Background& background) {
  if (shows_risks_) {
    collect_risks(view);
    count_risks(view, background);
  }
  return collect_hint(view);
}

HintOverlay::Found HintOverlay::find_hint(const View& view, Square cursor) {
  const Explanation proof = proof_for_a_hint(view, cursor);
  return proof.empty() ? Found{bots_hint(view)} : Found{hint_from(proof.back()), work_out(view, proof)};
}

Text HintOverlay::work_text() const { return search_.is_pending() ? say::finding_a_hint() : say::counting_risks(); }

Text HintOverlay::risk_words(Square cursor, const Text& legend) const {
  return shows_risks_ ? risks_text(odds_, cursor, legend) : Text{};
}

bool HintOverlay::collect_hint(const View& view) {
  if (view.open_count() > hint_open_count_) {
    drop_hint();
  }
  std::optional<Found> found = search_.take();
  if (found) {
    hint_ = std::move(found->hint);
    proofs_ = std::move(found->proofs);
  }
  return found.has_value();
}

// The passages are made only now, so that a pattern does not count as taught to a player who saw only the clues.
void HintOverlay::read_on(Hint& hint) {
  if (hint.bookmark.size() == 0) {
    hint.bookmark = Bookmark(walk_through(proofs_, teacher_));
  }
  hint.bookmark.turn(1);
}

// Flags change no risk, and before the first click the mines are not yet laid. One count runs at a time, however fast
// the moves come.
void HintOverlay::count_risks(const View& view, Background& background) {
  if (!count_.is_pending() && view.open_count() > odds_open_count_) {
    count_.start(background, [view] { return Odds(view); });
    odds_open_count_ = view.open_count();
    collect_risks(view);
  }
}

void HintOverlay::collect_risks(const View& view) {
  if (std::optional<Odds> counted = count_.take()) {
    odds_ = std::move(counted);
  }
  if (view.open_count() > odds_open_count_) {
    odds_.reset();
  }
}

}  // namespace minesweeper::play
