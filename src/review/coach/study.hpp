#pragma once
// What the coach and the drills take from one game. `study_game` reviews it, plays it again, and looks at each move
// that opens something:
//
// 1. A mistake becomes a `Moment`, with the skill that would have avoided it, and its cost.
// 2. A safe move that single numbers prove, one after another, is routine: only its pause is kept.
// 3. Any other safe move is a `Moment` too, with the skill that its easiest proof takes. Players work on one part of
//    the board at a time, so that holds even if a single number would have led on elsewhere.
//
// A mistake's cost is the chance of a win that it gave up, whatever came of it. Each takes its share of what the
// mistakes before it have left, so no game costs more than one win.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "minesweeper/domain/deal.hpp"
#include "review/coach/skill.hpp"
#include "review/review.hpp"

namespace minesweeper {

/// A game, with what its source knows of it. The names are untrusted.
struct NamedGame {
  std::string name;
  Recording recording;
  /// The file that holds it, if any.
  std::string file{};
  /// By hints, the risks or the bot. Its result, times, safe moves and choice of guesses may not be the player's.
  bool was_helped = false;
  /// An unfinished game that counts as lost.
  bool was_given_up = false;
  /// The player could know the board, so any move may have come from memory, but for a fatal one.
  bool was_seen = false;

  [[nodiscard]] bool is_unaided() const { return !was_helped && !was_seen; }
};

/// Fast players click blindly for so many moves, and start again if that loses.
inline constexpr int early_moves = 5;

/// A position in which a skill was called for.
struct Moment {
  View position;
  Skill skill{};
  /// What there was to see: a safe square, the mine, the wrong flag, or the better guess.
  Square key{};
  /// What could have been proved. It may be empty.
  Explanation proof{};
  /// The name and the file of its game, and the number of the move, from 1.
  std::string game{};
  std::string file{};
  int move = 0;
  Square played{};
  std::optional<Judgement> mistake{};
  bool was_fatal = false;
  /// In expected wins.
  double cost = 0;
  /// Since a square was last opened.
  std::optional<std::int64_t> pause_ms{};

  [[nodiscard]] bool is_early() const { return move <= early_moves; }
};

/// How well a game was won, or the medians of that over several.
struct Pace {
  std::optional<double> time_ms{};
  std::optional<double> bbbv_per_second{};
  std::optional<double> efficiency{};
};

struct GameStudy {
  std::string name{};
  std::string player{};
  /// A hash of the layout and the moves, which is the same in every format.
  std::uint64_t identity = 0;
  Level level{};
  bool is_won = false;
  /// Won, lost or given up, without help.
  bool is_rated = false;
  /// Or played on a board that was known.
  bool was_helped = false;
  bool is_variant = false;
  std::optional<std::chrono::sys_seconds> played_at{};
  Pace pace{};
  std::vector<Moment> moments{};
  /// The safe moves that single numbers prove, and the pauses before them.
  int routine_moves = 0;
  std::vector<std::int64_t> routine_pauses_ms{};
  /// Past the work budgets: guesses with no verdict, and safe moves whose skill was not looked for.
  int unjudged_guesses = 0;
  int unexamined_moves = 0;
};

/// How many safe moves of one game are searched for their skill. A board of over 8,000 squares gets fewer.
inline constexpr int usual_looks = 500;

GameStudy study_game(const NamedGame& game, int most_looks = usual_looks);

}  // namespace minesweeper
