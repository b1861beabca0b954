#pragma once
// What the bot thinks of the guesses in a position. Unlike a player, it may be asked while squares are still safe.

#include <optional>
#include <vector>

#include "minesweeper/analysis/rated_guess.hpp"
#include "minesweeper/bot/strength.hpp"
#include "minesweeper/domain/view.hpp"

namespace minesweeper {

/// The best guesses, best first: the bot's own, but for a longer endgame search, then at most `count - 1` more. Empty
/// if a square is provably safe, or none can be. Like all of this file it ignores flags, and throws Contradiction.
std::vector<RatedGuess> best_guesses(const View& view, Strength strength, int count);

/// Rates any covered square as a guess, on the same scale.
RatedGuess rate_guess(const View& view, Square square);

/// The chance that perfect play wins from here, if the endgame search reaches it. Safe squares may be left.
std::optional<double> perfect_win_chance(const View& view);

}  // namespace minesweeper
