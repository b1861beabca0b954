#pragma once

#include "bot/guesser.hpp"
#include "bot/opening_book.hpp"
#include "bot/player.hpp"

namespace minesweeper {

/// A player with any nets and tactics: deduction first, then the guess. `Player` is one, behind a light header.
class Brain {
 public:
  Brain(const Nets& nets, const Tactics& tactics) : guesser_(nets, tactics) {}
  explicit Brain(Strength strength) : Brain(trained_nets(), tactics_for(strength)) {}

  void begin(const View& view) { solver_.begin(view); }

  Turn next(const View& view) {
    const auto safe = solver_.safe_spots(view, Depth::count);
    if (!safe.empty()) {
      return {safe};
    }
    guess_ = book_.recall_or(view, [this] { return guesser_.choose(solver_); });
    return {std::span(&guess_.spot, 1), &guess_};
  }

  [[nodiscard]] Solver& solver() { return solver_; }

 private:
  Solver solver_;
  Guesser guesser_;
  OpeningBook book_;
  Guess guess_;
};

}  // namespace minesweeper
