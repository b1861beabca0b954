#pragma once

#include <cstdint>
#include <functional>

#include "render/log.hpp"

namespace minesweeper {

/// All that decides a game of the bot's.
struct BotGame {
  Layout layout;
  BotOptions options;
  Origin origin;

  /// `tell` gets the board after each move.
  Board play(Language language, const std::function<void(const Board&, LoggedTurn)>& tell) const {
    Board board(layout);
    Bot bot(options);
    while (!board.is_over()) {
      tell(board, take_turn(board, bot.next(board.view()), language));
    }
    return board;
  }
};

inline BotGame dealt_bot_game(const Setup& setup, std::uint64_t seed, Strength strength, bool flags = true) {
  const Origin origin{.first_click = setup.first_click, .seed = seed, .strength = strength};
  return {deal(setup, seed), {strength, setup.start, flags}, origin};
}

}  // namespace minesweeper
