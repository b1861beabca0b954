#include "bot/guess/guesser.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper {
namespace {

// An endgame this small is solved at once, for its exact chance. A larger one waits for any 50/50 or sealed region.
constexpr int tiny_endgame = 16;
// Risks that differ by less are equal, but for rounding.
constexpr double same_risk = 1e-9;

/// The first interior square with the fewest undecided neighbours.
Spot most_enclosed_interior(const Frontier& frontier) {
  Spot best = 0;
  int least_room = 9;
  frontier.for_each_interior([&](Spot spot) {
    if (frontier.position.room(spot) < least_room) [[unlikely]] {
      least_room = frontier.position.room(spot);
      best = spot;
    }
  });
  return best;
}

Breadth breadth_on(const Grid& grid, const SearchLimits& limits) {
  return suits_lookahead(grid) ? limits.root : miniature_limits(limits).root;
}

}  // namespace

Spot safest_spot(const Solver& solver) {
  std::pair least{2.0, Spot{0}};
  const auto offer = [&](Spot spot) {
    least = std::min(least, {solver.risk(spot) + same_risk / 10 * solver.position().room(spot), spot});
  };
  solver.frontier().spots.for_each(offer);
  if (solver.frontier().interior_count > 0 && solver.counter().interior_risk() <= least.first) {
    offer(most_enclosed_interior(solver.frontier()));
  }
  return least.second;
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
  context_.read(solver_->counter(), solver_->frontier(), layouts);
  const std::optional<Guess> optimal = optimal_guess(layouts);
  return optimal ? *optimal : estimated_guess(layouts);
}

std::optional<Guess> Guesser::optimal_guess(Count layouts) {
  const auto free =
      is_endgame(solver_->frontier(), layouts, tiny_endgame) ? std::nullopt : perfect_.free_guess(context_, limits_);
  return free ? guess_at(free->spot, free->motive) : endgame_guess(layouts);
}

std::optional<Guess> Guesser::endgame_guess(Count layouts) {
  const auto play = perfect_.endgame(solver_->counter(), solver_->frontier(), layouts, limits_);
  if (!play) {
    return std::nullopt;
  }
  Guess guess = guess_at(play->spot, Motive::endgame);
  guess.win_chance = play->win_chance;
  return guess;
}

Guess Guesser::estimated_guess(Count layouts) {
  const Breadth breadth = breadth_on(context_.grid(), limits_);
  shortlist_.make(context_, *nets_, breadth.screened);
  const auto candidates = shortlist_.contenders(breadth.ranked, breadth.least_regret);
  const bool has_chances = candidates.size() > 1 && look_ahead(candidates, layouts);
  const Candidate& best = candidates.front();
  Guess guess{.spot = best.spot, .risk = best.risk, .motive = Motive::outlook};
  if (has_chances) {
    guess.win_chance = best.win_chance;
    guess.outcomes = best.outcomes;
  }
  return guess;
}

bool Guesser::look_ahead(std::span<Candidate> candidates, Count layouts) {
  if (suits_lookahead(context_.grid())) {
    return search_.rate(candidates, solver_->counter(), solver_->frontier(), layouts);
  }
  if (miniature_.make(solver_->frontier(), solver_->counter().interior_risk(), candidates)) {
    miniature_.sort(candidates, miniature_search_);
  }
  return false;
}

Guess Guesser::guess_at(Spot spot, Motive motive) const {
  return {.spot = spot, .risk = solver_->risk(spot), .exact = solver_->layouts().has_value(), .motive = motive};
}

}  // namespace minesweeper
