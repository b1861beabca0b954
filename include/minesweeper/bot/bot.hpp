#pragma once

#include <memory>
#include <vector>

#include "minesweeper/bot/reason.hpp"
#include "minesweeper/bot/strength.hpp"
#include "minesweeper/domain/move.hpp"
#include "minesweeper/domain/view.hpp"

namespace minesweeper {

struct Decision {
  /// It opens or flags; or it lifts a player's flags from squares that the next move will open, for the same reason.
  Move move;
  Reason reason;
  /// The mines, flagged or not, that were proved before and touch the reason's clues.
  std::vector<Square> known_mines;
  /// The total, less all the mines proved before.
  int mines_left = 0;
  /// For a proof from several clues, the mines proved before around them, which show what pattern it is part of.
  std::vector<Square> nearby_mines{};
  /// The proofs of mines that it has made since its last move, and that get no move because it places no flags or the
  /// player has. Each is the decision to flag them. This move and later ones may rest on them.
  std::vector<Decision> grounds{};
};

struct BotOptions {
  Strength strength = Strength::strong;
  /// The square that it opens on an untouched board.
  Square start;
  /// Without flags it only opens, and its proofs rest on the mines that it has proved so far.
  bool flags = true;
};

/// Plays one game, a move at a time, each with the simplest reason on offer. It sees views, so it cannot cheat.
class Bot {
 public:
  explicit Bot(BotOptions options = {});
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  ~Bot();

  /// The next move. Each view must continue the game of the one before: the same size, total and open numbers, and
  /// any new ones. The first may be from any point of a game. Flags that the bot has not proved are no evidence to it.
  /// Throws RuleError for a view of another game, and if no safe square is left. Throws Contradiction if no layout
  /// fits, and then forgets its game.
  Decision next(const View& view);

 private:
  class Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace minesweeper
