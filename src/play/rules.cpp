#include "play/rules.hpp"

#include <algorithm>

#include "play/phrases.hpp"

namespace minesweeper::play {
namespace {

std::size_t rank_of(const Level& level) { return std::ranges::find(named_levels, level) - named_levels.begin(); }

Text level_text(const Level& level) {
  return rank_of(level) < named_levels.size()
             ? level_name(level)
             : say::board_size(level.size.rows, level.size.columns, say::mines(level.mines));
}

Text text_if(bool holds, const Phrase& phrase) { return holds ? phrase() : Text{}; }

}  // namespace

Setup setup_at(const Rules& rules, Square start) {
  Setup setup{rules.level, rules.first_click, start};
  while (most_mines(setup) < rules.level.mines) {
    setup.first_click = setup.first_click == FirstClick::opening ? FirstClick::safe : FirstClick::unprotected;
  }
  return setup;
}

Text crowding_warning(const Rules& rules) {
  const Square middle{rules.level.size.rows / 2, rules.level.size.columns / 2};
  const FirstClick kept = setup_at(rules, middle).first_click;
  return text_if(kept != rules.first_click, kept == FirstClick::safe ? say::no_room_to_open : say::all_mines);
}

Text level_name(const Level& level) { return say::level_names.at(rank_of(level))(); }

Text text_of(const Rules& rules) {
  return joined(
      {level_text(rules.level), text_if(rules.no_guess, say::no_guessing), text_if(rules.flags_win, say::flags_win),
       text_if(rules.first_click == FirstClick::safe, say::safe_start),
       text_if(rules.first_click == FirstClick::unprotected, say::unprotected_start)},
      " · ");
}

}  // namespace minesweeper::play
