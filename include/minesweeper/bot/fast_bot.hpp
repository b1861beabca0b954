#pragma once

#include <memory>

#include "minesweeper/bot/strength.hpp"
#include "minesweeper/domain/board.hpp"

namespace minesweeper {

struct FastDecision {
  /// It opens some squares that are proved safe, or one that is not; or it lifts a player's flags from those.
  Move move;
  /// Above 0 only for a guess. The first move is not counted one.
  double risk = 0;
  /// False where counting would pass its work budget, and the risk is an estimate.
  bool exact = true;
};

/// The bot as `bench` runs it: the guesses of `Bot`, and so its results, with no flags and no proofs. Keep one a thread
/// for many games, as it reuses its memory and remembers early guesses.
class FastBot {
 public:
  /// `start` is the square that it opens on an untouched board.
  explicit FastBot(Strength strength = Strength::strong, Square start = {});
  FastBot(FastBot&& other) noexcept;
  FastBot& operator=(FastBot&& other) noexcept;
  FastBot(const FastBot&) = delete;
  FastBot& operator=(const FastBot&) = delete;
  ~FastBot();

  /// Plays a board to its end, from any point, after lifting its flags. It forgets the game that `next` followed.
  Result play(Board& board);

  /// The next move of a game that the caller runs. It takes views and throws as `Bot::next` does, but it counts only
  /// the first view and those that need it, so it may meet a contradiction some moves later.
  FastDecision next(const View& view);
  /// Forgets the game that `next` followed, so that another may begin.
  void new_game();

 private:
  class Mind;
  Mind& mind();

  std::unique_ptr<Mind> mind_;
};

}  // namespace minesweeper
