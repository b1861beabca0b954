#pragma once
// A game as the ranking programs would have recorded it: a mouse click for each step, wasted ones included. Their rules
// differ from ours in three ways, and each is bridged without a change to the count of clicks:
//
// - Their floods stop at flags, so a flag that a flood later lifted becomes a right click beside the board.
// - A click that did nothing here but would do something there, such as one flag too many, goes beside the board too.
// - They know no win by flags. Only here are clicks added: `with_closing_clicks` opens the squares that are left.

#include "formats/contents.hpp"
#include "play/model/game.hpp"

namespace minesweeper::play {

/// The game must have begun. A win by flags is `won_by_other_rules`.
Recording recording_of(const Game& game);
/// The same for other programs, with a win by flags played to its end.
Recording replay_of(const Game& game);

/// "Time: 9.50 s. 3BV: 12. 3BV/s: 1.26. Efficiency: 80%.", as `review` finds them in the replay.
Text figures_of(const Game& game);

}  // namespace minesweeper::play
