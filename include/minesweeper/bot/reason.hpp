#pragma once

#include <optional>
#include <vector>

#include "minesweeper/domain/square.hpp"

namespace minesweeper {

/// What a move follows from: nothing, as it starts the game; one open number; several; those and the total of mines;
/// or no proof at all.
enum class ReasonKind { first, clue, clues, count, guess };

/// Why a guess fell on its square.
enum class Motive {
  safest,       ///< It was chosen for its low risk alone.
  fifty_fifty,  ///< It is safe or else in a 50/50 that nothing can settle, so waiting gains nothing.
  region,       ///< It is perfect play in a region that the rest of the board can tell nothing about.
  endgame,      ///< It is perfect play to the end of the game.
  outlook,      ///< It has the best estimated chance to win.
};

/// A covered square with its chance of a mine.
struct Risk {
  Square square;
  double risk = 0;
};

struct Reason {
  ReasonKind kind = ReasonKind::first;
  /// The open numbers that prove the move, together with the mines known so far. None can be dropped.
  std::vector<Square> clues;

  // The rest is for guesses.
  double risk = 0;
  /// False where counting would pass its work budget, and the risks are estimates.
  bool exact = true;
  Motive motive = Motive::safest;
  /// The safest square, if it is safer than the one chosen.
  std::optional<Risk> safer;
  /// The chance to win from before the guess: exact for `endgame`, else an estimate, where the bot made one.
  std::optional<double> win_chance;
};

}  // namespace minesweeper
