#pragma once

#include <memory>
#include <span>

#include "bot/guess.hpp"
#include "minesweeper/bot/reason.hpp"
#include "minesweeper/bot/strength.hpp"
#include "minesweeper/domain/view.hpp"

namespace minesweeper {

/// Squares to open: some that are proved safe, or one guess.
struct Turn {
  std::span<const Spot> spots;
  /// Null unless the turn is a guess. Like `spots`, it lasts until the player's next turn.
  const Guess* guess = nullptr;
};

/// The bot at full speed: the same guesses as `Bot`, with no flags and no proofs. Keep one a thread, for many games.
class Player {
 public:
  explicit Player(Strength strength);
  Player(Player&& other) noexcept;
  Player& operator=(Player&& other) noexcept;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  ~Player();

  /// Forgets the last game. The view may be from any point of the new one.
  void begin(const View& view);
  /// The view continues the one before, with the last turn's squares open, and has a safe square left.
  /// Throws Contradiction if it sees that no layout fits.
  Turn next(const View& view);

 private:
  class Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace minesweeper
