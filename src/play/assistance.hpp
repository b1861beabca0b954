#pragma once

#include "play/session.hpp"

namespace minesweeper::play {

/// The ways in which the engine helps a player. Each costs the game its best time.
class Assistance {
 public:
  explicit Assistance(Session& session) : session_(session), table_(session.table()) {}

  /// The first time it marks the clues, the second it tells the move, and the third it plays it.
  void hint();
  void toggle_risks();
  void start_bot();
  /// Lets the bot move, if it is playing and has waited long enough.
  void pass(Millis time);

 private:
  /// Whether there is anything to help with. If so, the game counts as helped.
  bool grant();
  void advance_hint();
  void show_hint();
  void follow(const Move& move);

  Session& session_;
  Table& table_;
};

}  // namespace minesweeper::play
