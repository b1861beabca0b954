#pragma once

#include <string>
#include <vector>

#include "bot/analysis.hpp"

// The sentences that an analysis has in every form: text, JSON and SVG.
namespace minesweeper::analysis_words {

using Lines = std::vector<std::string>;

/// "9 rows, 9 columns, 10 mines, 3 flags."
std::string title(const Analysis& analysis);
/// What to do: "Open (0,3): it is safe. Perfect play wins 50% of the time."
std::string advice(const Analysis& analysis);
/// "(0,3) and (0,4) are safe.", and why.
std::string proof_line(const Proof& proof, const View& view);
/// "11.3% risk, about 41% to win"
std::string prospects(const RatedGuess& guess, bool exact);
/// Why a guess is on the list, as a sentence.
std::string merit(const RatedGuess& guess, const Analysis& analysis);
/// What a square is: "(2,3) is in doubt: 25% risk."
std::string status(Square square, const Analysis& analysis);
/// Why it is so: the numbered steps of its proof, or what bears on its risk.
Lines reasoning(const Inquiry& inquiry, const Analysis& analysis);

}  // namespace minesweeper::analysis_words
