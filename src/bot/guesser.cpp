#include "bot/guesser.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper {
namespace {

// An endgame this small is solved at once, for its exact chance. A larger one waits for the free guesses.
constexpr int tiny_endgame = 16;
// Risks that differ by less are equal, but for rounding.
constexpr double same_risk = 1e-9;

}  // namespace

Spot safest_spot(const Solver& solver) {
  std::pair least{2.0, Spot{0}};
  solver.position().undecided().for_each([&](Spot spot) {
    least = std::min(least, {solver.risk(spot) + same_risk / 10 * solver.position().room(spot), spot});
  });
  return least.second;
}

void sort_by_merit(std::span<Candidate> candidates) {
  for (auto next = candidates.begin(); next != candidates.end(); ++next) {
    const auto best = std::ranges::max_element(next, candidates.end(), {}, &Candidate::merit);
    std::rotate(next, best, best + 1);
  }
}

Guess Guesser::choose(Solver& solver) {
  solver_ = &solver;
  const Guess safest = guess_at(safest_spot(solver), Motive::safest);
  const std::optional<Count> layouts = solver.layouts();
  Guess guess = layouts ? choose_exactly(*layouts) : safest;
  if (safest.risk < guess.risk - same_risk) {
    guess.safer = {solver.position().grid().square(safest.spot), safest.risk};
  }
  return guess;
}

Guess Guesser::choose_exactly(Count layouts) {
  survey_.begin(solver_->census(), solver_->frontier());
  survey_.take(layouts);
  const std::optional<Guess> sure = sure_guess(layouts);
  return sure ? *sure : likely_guess(layouts);
}

std::optional<Guess> Guesser::sure_guess(Count layouts) {
  const auto free =
      is_endgame(solver_->frontier(), layouts, tiny_endgame) ? std::nullopt : perfect_.free_guess(survey_, tactics_);
  return free ? guess_at(free->spot, free->motive) : endgame_guess(layouts);
}

std::optional<Guess> Guesser::endgame_guess(Count layouts) {
  const auto play = perfect_.endgame(solver_->census(), solver_->frontier(), layouts, tactics_);
  if (!play) {
    return std::nullopt;
  }
  Guess guess = guess_at(play->spot, Motive::endgame);
  guess.win_chance = play->win_chance;
  return guess;
}

Guess Guesser::likely_guess(Count layouts) {
  shortlist_.make(survey_, nets_);
  const auto candidates = shortlist_.best(suits_lookahead(survey_.grid()) ? tactics_.candidates : 1, tactics_.margin);
  const bool looked_ahead = look_ahead(candidates, layouts);
  const Candidate& best = candidates.front();
  Guess guess{.spot = best.spot, .risk = best.risk, .motive = Motive::outlook};
  if (looked_ahead) {
    guess.win_chance = best.win_chance;
    guess.outcomes = best.outcomes;
  }
  return guess;
}

bool Guesser::look_ahead(std::span<Candidate> candidates, Count layouts) {
  const auto glance = [&](Candidate& candidate) {
    return lookahead_.glance(candidate, solver_->census(), solver_->frontier(), layouts);
  };
  if (candidates.size() == 1 || !std::ranges::all_of(candidates, glance)) {
    return false;
  }
  sort_by_merit(candidates);
  search_close_calls(candidates.first(std::min<std::size_t>(candidates.size(), tactics_.deep_candidates)), layouts);
  return true;
}

void Guesser::search_close_calls(std::span<Candidate> candidates, Count layouts) {
  const double bar = candidates.front().merit() * (1 - tactics_.deep_margin);
  const auto close = candidates.first(
      std::ranges::count_if(candidates, [&](const Candidate& candidate) { return candidate.merit() > bar; }));
  if (close.size() > 1) {
    for (Candidate& candidate : close) {
      lookahead_.search(candidate, solver_->census(), solver_->frontier(), layouts);
    }
    sort_by_merit(close);
  }
}

Guess Guesser::guess_at(Spot spot, Motive motive) const {
  return {.spot = spot, .risk = solver_->risk(spot), .exact = solver_->layouts().has_value(), .motive = motive};
}

}  // namespace minesweeper
