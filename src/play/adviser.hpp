#pragma once

#include <vector>

#include "minesweeper/bot/bot.hpp"
#include "play/text.hpp"

namespace minesweeper::play {

struct Advice {
  /// It opens or flags.
  Move move{};
  ReasonKind kind = ReasonKind::first;
  std::vector<Square> clues{};
  /// The move and its proof.
  Text explanation{};
};

/// The bot, looking over a player's shoulder. It trusts none of the player's flags, but repeats none that it proves.
class Adviser {
 public:
  explicit Adviser(const View& view);

  /// The view has a safe square left, and the advice before was followed.
  Advice advise(const View& view);

 private:
  void catch_up(const View& view);
  Advice next_step(const View& view);

  Bot bot_;
  /// The player's numbers, with the bot's own flags.
  View known_;
};

}  // namespace minesweeper::play
