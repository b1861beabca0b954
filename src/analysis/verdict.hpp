#pragma once
// What `review` finds of a risky move, as data that `render` puts in words.

#include <optional>
#include <vector>

#include "analysis/advice.hpp"
#include "minesweeper/analysis/verdict.hpp"
#include "solver/proof/explanation.hpp"
#include "support/text/names.hpp"

namespace minesweeper {

constexpr auto names_of(Verdict) {
  return text::names("wrong-flag", "known-mine", "needless-guess", "poor-guess", "bad-luck");
}

/// What to think of opening a square that is not provably safe.
struct Judgement {
  /// What a loss by this move is called.
  Verdict verdict = Verdict::bad_luck;
  /// The square, with its risk. It has a chance to win only where that is exact.
  RatedGuess played{};
  /// False where the risks are estimates.
  bool exact = true;
  /// Whether it is safe or else in a 50/50 that nothing can settle.
  bool unavoidable = false;
  /// What to open in its place: a safe square (risk 0) if there was one, or else a clearly better guess.
  std::optional<RatedGuess> better{};
  /// For `wrong_flag`: the flags on safe squares around the chord.
  std::vector<Square> wrong_flags{};
  /// What the player could have proved: the mine, the better square's safety, or a wrong flag. It may be empty.
  Explanation proof{};
};

}  // namespace minesweeper
