#pragma once
// Reviewing a game. Link minesweeper::files.

#include <optional>
#include <string>
#include <vector>

#include "minesweeper/analysis/explained_proof.hpp"
#include "minesweeper/analysis/rated_guess.hpp"
#include "minesweeper/analysis/verdict.hpp"
#include "minesweeper/formats/contents.hpp"

namespace minesweeper {

struct JudgedMove {
  RecordedMove played{};
  /// Its chance to lose the game, as the player could know it. Nothing while no square is open.
  std::optional<double> risk{};
  /// False if that is an estimate.
  bool exact = true;

  // The rest is for the fatal move, and for the guesses within the work budget.
  /// What a loss by this move is called, whether it lost or not. So `bad_luck` is a sound guess.
  std::optional<Verdict> verdict{};
  /// What to open in its place: a safe square, or else a clearly better guess.
  std::optional<RatedGuess> better{};
  /// In English.
  std::string remark{};
  /// What the player could have proved.
  std::vector<ExplainedProof> proofs{};
};

struct JudgedGame {
  Result result = Result::unfinished;
  /// That of the fatal move, if the game is lost.
  std::optional<Verdict> verdict{};
  /// The layout's 3BV, and the part of it that the player cleared.
  int bbbv = 0;
  int bbbv_solved = 0;
  /// The chance to survive all the guesses made.
  double survival = 1;
  /// Up to the end of the game.
  std::vector<JudgedMove> moves{};
};

/// What `minesweeper review` finds: it plays the game again, and judges each move on the position before it.
/// Throws RuleError for a move off the board.
JudgedGame judge_game(const Recording& game);

}  // namespace minesweeper
