#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "render/walkthrough.hpp"
#include "review/coach/study.hpp"

namespace minesweeper {

/// What a puzzle asks for. The answer is always one covered square.
enum class Goal {
  safe,   ///< One that is provably safe.
  mine,   ///< A certain mine that has no flag yet.
  flag,   ///< A flag that is not provably right.
  guess,  ///< A sound guess, as `review` judges it.
};

constexpr auto names_of(Goal) { return text::names("safe", "mine", "flag", "guess"); }

struct Puzzle {
  /// Its `key` is one right answer. A fresh puzzle has no game and no mistake.
  Moment moment;
  /// All that the position and its total prove. Flags are no evidence.
  std::vector<Square> safe{};
  std::vector<Square> certain_mines{};

  [[nodiscard]] Goal goal() const;
  [[nodiscard]] Text question() const;
};

/// A hash of the position and the goal. It is the same in every run and release, whichever file the game came from.
std::uint64_t puzzle_id(const Moment& moment);

/// Nothing if the position is too tangled to count, so that more might be provable than is known.
std::optional<Puzzle> puzzle_of(const Moment& moment);

struct PuzzleAnswer {
  bool is_right = false;
  /// What is known of the square, and why. After a wrong answer, the same follows for a right one.
  Walkthrough walkthrough{};
};

/// Throws RuleError for a square that is open, or off the board.
PuzzleAnswer check_answer(const Puzzle& puzzle, Square square);

}  // namespace minesweeper
