#pragma once

#include <array>

#include "minesweeper/domain/deal.hpp"
#include "play/text.hpp"

namespace minesweeper::play {

/// The kind of game. Times are compared only between games with the same rules.
struct Rules {
  Level level = beginner;
  FirstClick first_click = FirstClick::opening;
  bool no_guess = false;
  /// Flagging exactly all the mines wins too.
  bool flags_win = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

inline constexpr Level wide{{14, 18}, 40};
inline constexpr std::array named_levels{beginner, wide, intermediate, expert};

/// The setup for a first click on `start`, with the strongest promise, up to the rules' own, that the mines leave room
/// for.
Setup setup_at(const Rules& rules, Square start);

/// Tells the player if the first click cannot keep the rules' promise on every square.
Text crowding_warning(const Rules& rules);

/// "Expert", or "Custom".
Text level_name(const Level& level);
/// "Expert · no guessing", or "12×20, 50 mines".
Text text_of(const Rules& rules);

}  // namespace minesweeper::play
