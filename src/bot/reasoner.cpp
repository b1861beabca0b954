#include "bot/reasoner.hpp"

#include <algorithm>
#include <utility>

#include "bot/decision.hpp"

namespace minesweeper {
namespace {

Decision decision_to_guess(const Guess& guess, const Grid& grid) {
  Decision decision;
  decision.move = {Action::open, {grid.square(guess.spot)}};
  decision.reason = {.kind = ReasonKind::guess,
                     .clues = {},
                     .risk = guess.risk,
                     .exact = guess.exact,
                     .motive = guess.motive,
                     .safer = guess.safer,
                     .win_chance = guess.win_chance};
  return decision;
}

}  // namespace

Reasoner::Reasoner(const View& view, BotOptions options, proof::Budget budget)
    : flags_(options.flags), prover_(view, budget), player_(options.strength), vouched_(view.grid().spot_count()) {
  deducer_.begin(view);
}

Decision Reasoner::next(const View& view) {
  follow(view);
  while (const std::optional<Proof> proof = prover_.simplest(focus_)) {
    if (take_up(*proof, view)) {
      return decision_of(*proof);
    }
  }
  return without_proof(view);
}

// The first square that a move opens is the one that was chosen; the rest are its flood.
void Reasoner::follow(const View& view) {
  const int before = std::exchange(open_count_, view.open_count());
  if (before < open_count_) {
    focus_ = view.grid().square(view.opened()[before]);
    prover_.follow(view);
  }
}

bool Reasoner::take_up(const Proof& proof, const View& view) {
  const auto is_vouched = [&](Square square) { return player_would_open(view.grid().spot(square), view); };
  if (!proof.mined && std::ranges::all_of(proof.squares, is_vouched)) {
    return true;
  }
  prover_.accept(proof);
  focus_ = proof.squares.front();
  return wants_flags(proof, view);
}

bool Reasoner::wants_flags(const Proof& proof, const View& view) const {
  return flags_ && proof.mined &&
         std::ranges::any_of(proof.squares, [&](Square square) { return !view.is_flagged(square); });
}

bool Reasoner::player_would_open(Spot spot, const View& view) {
  bool deducing = true;
  while (deducing && !vouched_[spot]) {
    const auto safe = deducer_.safe_spots(view, Depth::count);
    std::ranges::for_each(safe, [this](Spot found) { vouched_[found] = true; });
    deducing = !safe.empty();
  }
  return vouched_[spot];
}

Decision Reasoner::without_proof(const View& view) {
  player_.begin(view);
  const Turn turn = player_.next(view);
  if (turn.guess != nullptr) {
    return decision_to_guess(*turn.guess, view.grid());
  }
  Decision decision = decision_of(prover_.unshortened({turn.spots.begin(), turn.spots.end()}));
  decision.reason.exact = false;
  return decision;
}

}  // namespace minesweeper
