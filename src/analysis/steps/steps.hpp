#pragma once
// A proof only lists its clues. Its steps are how a person sees that they settle the squares, as data that `render`
// puts in words. `work_out` makes them in four stages:
//
// 1. `Premises` numbers the undecided squares, and takes the squares proved before off each clue.
// 2. `next_conclusion` finds the cheapest way to settle a square, or to show that nothing fits. It tries one clue; then
//    chains, in which a `Limit` on some squares tightens the limit on those that overlap them; then the total, less
//    limits whose squares do not overlap.
// 3. `argue` repeats that until the proof's squares are settled. Where it is stuck it supposes each square in turn, and
//    takes the shortest refutation or split into cases. Where none ends, it splits and argues within each side, which
//    always ends.
// 4. `Case::needed` drops all that the last conclusions do not rest on, and `steps_of` writes out the rest.

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/steps/patterns.hpp"
#include "analysis/steps/proved.hpp"
#include "minesweeper/analysis/explained_proof.hpp"
#include "minesweeper/bot/bot.hpp"
#include "solver/proof.hpp"

namespace minesweeper {

enum class StepRule {
  alone,    ///< Its clue has all its mines, or just enough room, or cannot be met.
  part,     ///< What its clue says of some of its squares.
  rest,     ///< Its clue, or else the first step that it weighs, less the last: a limit on other squares of it.
  total,    ///< The total of mines, less the steps that it weighs, which share no square.
  suppose,  ///< Starts a supposition, the last of `given`.
  refute,   ///< The supposition that it weighs fitted nothing, so the opposite holds.
  cases,    ///< Both suppositions that it weighs settle the squares alike.
};

/// A clue or the total as it stands at one step: after the proofs before, the steps before and the suppositions.
struct Tally {
  /// Nothing for the total.
  std::optional<Square> square{};
  int number = 0;
  /// The mines that it lacks; below zero if it has too many.
  int need = 0;
  /// How many undecided squares it has.
  int room = 0;
  /// A clue's undecided squares.
  std::vector<Square> undecided{};
  /// The covered squares taken off it. For the total, only the mines that this proof has settled or supposed.
  std::vector<Square> mines{};
  std::vector<Square> safe{};
};

/// Says that some squares hold so many mines, in each layout that fits `given`. Lists of squares are in reading order.
struct ProofStep {
  StepRule rule = StepRule::alone;
  /// The clue, or the total, that it reads.
  std::optional<Tally> tally{};
  /// Every earlier step that it rests on, in order...
  std::vector<int> uses{};
  /// ...and those of them that it reasons about. The others only settled squares.
  std::vector<int> weighs{};
  std::vector<Supposed> given{};
  std::vector<Square> squares{};
  /// Nothing if no layout fits.
  std::optional<StepMines> mines{};
  /// Whether it argues that there are at most so many mines, or else at least. If nothing fits: too many, or too few.
  bool caps_mines = false;

  [[nodiscard]] bool cites_total() const { return rule == StepRule::total; }
  [[nodiscard]] std::vector<Square> clues() const;
};

struct WorkedProof {
  /// If it cites the total, its `known_mines` are all that were given as proved before.
  Proof proof{};
  /// Empty if they were not worked out: past the budget, or for a proof that does not hold.
  std::vector<ProofStep> steps{};
  std::optional<KnownPattern> pattern{};
  /// How much of the budget its steps took. A search that was given up counts as all of it.
  std::int64_t work = 0;
};

/// How many limits may be compared for one proof.
inline constexpr std::int64_t step_budget = 20'000'000;

/// The steps and the pattern of a proof that rests on `proved` and on its own `known_mines`. Flags are no evidence.
WorkedProof work_out(const View& view, const Proof& proof, const Proved& proved = {},
                     std::int64_t budget = step_budget);
/// The same for proofs that each rest on those before.
std::vector<WorkedProof> work_out(const View& view, const std::vector<Proof>& proofs);
/// The same for a decision of the kinds `clue`, `clues` and `count`, on the view before its move.
WorkedProof work_out(const View& view, const Decision& decision);

}  // namespace minesweeper
