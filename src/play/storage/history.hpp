#pragma once

#include <functional>
#include <string>

#include "formats/contents.hpp"
#include "play/platform.hpp"
#include "play/storage/game_rows.hpp"

namespace minesweeper::play {

struct KeptGame {
  /// With its time and clicks. Games from `unfinished-games.json` have no `played_at`.
  Recording recording;
  /// "game 12 (Expert, seed 4711)"
  Text name{};
  /// Never `unplayed`.
  Status status = Status::unfinished;
  /// A hint, the risks or the bot were used.
  bool helped = false;
  /// The player could know the board.
  bool seen = false;
  /// It repeats the moves of a lost game, which is kept too, and goes on in place of the fatal one.
  bool practice = false;
};

/// Visits the games that `play` has kept, oldest first, with one in memory at a time. It changes nothing on disk: the
/// games of `unfinished-games.json` come from that file until `play` has brought them in.
/// A game or an old file that cannot be read is named to `warn`, and the rest go on. Throws io::InputError if the
/// database is damaged or newer, and std::runtime_error if it is locked or the system fails.
void for_each_kept_game(const Platform& platform, const std::function<void(const KeptGame&)>& visit,
                        const std::function<void(const std::string&)>& warn);

}  // namespace minesweeper::play
