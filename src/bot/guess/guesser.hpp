#pragma once
// The choice of a square when none is provably safe. `Guesser::choose` takes the first of these that applies.
//
// 1. If counting passed its work budget, the `safest_spot` by the estimated risks.
// 2. `optimal_guess`: a guess that loses nothing by being made now, in a 50/50 or a sealed region; or else
//    `endgame_guess`, perfect play where few layouts are left. A tiny endgame goes first, for its exact chance.
// 3. `estimated_guess`: the ranking net scores a `Shortlist`. If the best square has rivals that are worth the work,
//    `look_ahead` has the `Search` decide among them: on a large board, in a `Miniature`.
//
// A guess depends on the view alone, so an `OpeningBook` may cache it.

#include <optional>
#include <span>

#include "bot/guess/miniature.hpp"
#include "bot/search/search.hpp"
#include "minesweeper/bot/reason.hpp"
#include "solver/deduce/solver.hpp"

namespace minesweeper {

/// The fields are those of `Reason`.
struct Guess {
  Spot spot = 0;
  double risk = 0;
  bool exact = true;
  Motive motive = Motive::safest;
  std::optional<Risk> safer = std::nullopt;
  std::optional<double> win_chance = std::nullopt;
  /// What an estimated `win_chance` is the expectation of.
  OutcomeValues outcomes{};
};

class Guesser {
 public:
  Guesser(const Nets& nets, const SearchLimits& limits)
      : nets_(&nets), limits_(limits), search_(nets, limits), miniature_search_(nets, miniature_limits(limits)) {}

  /// The solver has just found no safe square. Its risks are stale afterwards.
  Guess choose(Solver& solver);

 private:
  Guess choose_exactly(Count layouts);
  std::optional<Guess> optimal_guess(Count layouts);
  std::optional<Guess> endgame_guess(Count layouts);
  Guess estimated_guess(Count layouts);
  /// Sorts the candidates. True if it also finds their chances to win.
  bool look_ahead(std::span<Candidate> candidates, Count layouts);
  [[nodiscard]] Guess guess_at(Spot spot, Motive motive) const;

  const Nets* nets_;
  SearchLimits limits_;
  Solver* solver_ = nullptr;
  FeatureContext context_;
  Shortlist shortlist_;
  Search search_;
  Miniature miniature_;
  Search miniature_search_;
  PerfectPlayer perfect_;
};

/// Of the least risky undecided squares, the first with the fewest undecided neighbours.
Spot safest_spot(const Solver& solver);

}  // namespace minesweeper
