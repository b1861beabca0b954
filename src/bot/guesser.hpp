#pragma once

#include <optional>
#include <span>

#include "bot/guess.hpp"
#include "bot/perfect_play.hpp"
#include "bot/search.hpp"
#include "solver/solver.hpp"

namespace minesweeper {

/// Whether a board is small enough for the value net: it has not learnt larger ones, and each what-if reads them whole.
inline bool suits_lookahead(const Grid& grid) { return grid.size().area() <= 1600; }

/// Chooses a guess by the first means that applies: a 50/50 that cannot wait, a sealed region, the endgame search,
/// and last the ranking net's shortlist, looked ahead from as far as the tactics allow.
class Guesser {
 public:
  Guesser(const Nets& nets, const Tactics& tactics) : nets_(nets), tactics_(tactics), search_(nets, tactics_) {}
  Guesser(const Guesser&) = delete;
  Guesser& operator=(const Guesser&) = delete;
  Guesser(Guesser&&) = delete;
  Guesser& operator=(Guesser&&) = delete;
  ~Guesser() = default;

  /// The solver has just found no safe square. Its census's risks are stale afterwards.
  Guess choose(Solver& solver);

 private:
  Guess choose_exactly(Count layouts);
  std::optional<Guess> sure_guess(Count layouts);
  std::optional<Guess> endgame_guess(Count layouts);
  Guess likely_guess(Count layouts);
  bool look_ahead(std::span<Candidate> candidates, Count layouts);
  [[nodiscard]] Guess guess_at(Spot spot, Motive motive) const;

  const Nets& nets_;
  Tactics tactics_;
  Solver* solver_ = nullptr;
  Survey survey_;
  Shortlist shortlist_;
  Search search_;
  PerfectPlayer perfect_;
};

/// Of the least risky undecided squares, the first with the fewest undecided neighbours.
Spot safest_spot(const Solver& solver);

}  // namespace minesweeper
