#pragma once

namespace minesweeper {

/// What a risky move was: one of four mistakes, or none.
enum class Verdict {
  wrong_flag,      ///< A chord beside a misplaced flag.
  known_mine,      ///< A provable mine.
  needless_guess,  ///< A guess while a square was provably safe, and not a 50/50 that nothing could settle.
  poor_guess,      ///< A forced guess, clearly worse than another.
  bad_luck,        ///< A sound guess, or the first click.
};

}  // namespace minesweeper
