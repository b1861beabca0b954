#pragma once

#include <optional>
#include <vector>

#include "minesweeper/analysis/explained_proof.hpp"
#include "minesweeper/analysis/rated_guess.hpp"
#include "minesweeper/bot/strength.hpp"
#include "minesweeper/solver/odds.hpp"

namespace minesweeper {

struct ReportOptions {
  Strength strength = Strength::strong;
  /// How many guesses to rank: from 1 to 100.
  int guesses = 5;
  /// For a position whose total is not known: the share of mines, from 0.01 to 0.99, at which to estimate the risks.
  /// The view's total is then ignored, and the proofs hold whatever it is.
  std::optional<double> density{};
};

/// All that follows from a position. Lists of squares are in reading order.
struct PositionReport {
  /// False where the risks between 0 and 1 are estimates.
  bool exact = true;
  /// One for each covered square. It is 0 or 1 only where that is proved.
  std::vector<Risk> risks{};
  std::vector<Square> safe_squares{};
  std::vector<Square> certain_mines{};
  /// The flags on safe squares.
  std::vector<Square> wrong_flags{};
  /// Easiest first. They cover every safe square and certain mine, unless the board is very large or very tangled.
  std::vector<ExplainedProof> proofs{};
  /// Best first. Empty while a square is safe.
  std::vector<RatedGuess> guesses{};
  /// The easiest safe square, or else the best guess. Nothing if the board is cleared.
  std::optional<Risk> best{};
  /// That of perfect play, where the endgame search reaches it.
  std::optional<double> win_chance{};
};

/// What `minesweeper analyse` finds. Flags are not evidence. Throws Contradiction, or RuleError for a bad option.
PositionReport analyse(const View& view, const ReportOptions& options = {});

}  // namespace minesweeper
