#pragma once
// The sentences about a position that the text, the JSON and the SVG share.

#include <cstddef>

#include "analysis/analysis.hpp"
#include "render/text.hpp"

namespace minesweeper {

/// "9 rows, 9 columns, 10 mines, 3 flags."
Text position_title(const Analysis& analysis);
/// "Open (0,3): it is safe. Perfect play wins 50% of the time."
Text best_move_text(const Analysis& analysis);
/// "(2,3) is safe, so its flag is wrong."
Text square_text(Square square, const Analysis& analysis);

/// "11.3% risk, about 41% to win"
Text guess_chances(const RatedGuess& guess, const Analysis& analysis);
/// What a guess may bring, and how the safest square compares. For the best guess, also why it is that.
Text guess_in_full(const RatedGuess& guess, const Analysis& analysis);
/// That for the first of the ranked guesses. For the next few, only what they may bring, and for the rest nothing.
Text ranked_guess_text(std::size_t rank, const Analysis& analysis);
/// "1. (2,3): 11.3% risk, about 41% to win."
Text ranked_guess_line(std::size_t rank, const Analysis& analysis);

/// For an undecided square that was asked about: where its risk comes from, and whether to risk it.
Text source_of_risk(const Inquiry& asked, const Analysis& analysis);
Text worth_as_a_guess(const Inquiry& asked, const Analysis& analysis);

}  // namespace minesweeper
