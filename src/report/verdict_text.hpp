#pragma once

#include <string>
#include <vector>

#include "review/verdict.hpp"

namespace minesweeper {

/// Such as `bad-luck`.
std::string name_of(Verdict verdict);

/// What could have been done in place of a guess: "(4,0) was provably safe."
std::string advice_text(const Judgement& judgement);

/// The answer to "was that my mistake?". `position` is the view before the fatal move.
std::string verdict_text(const View& position, const Judgement& judgement);

/// A proof's steps, such as "(0,0) is a mine. The 1 at ...". Of a long one only the end is told.
std::vector<std::string> proof_steps(const View& position, const Explanation& proof);

}  // namespace minesweeper
