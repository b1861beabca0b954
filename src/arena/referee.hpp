#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/channel.hpp"
#include "arena/schedule.hpp"
#include "minesweeper/domain/board.hpp"

namespace minesweeper::arena {

struct TimeLimits {
  std::chrono::milliseconds move{10'000};
  /// Added to a move's time for the answer to `hello`, while the program loads.
  std::chrono::milliseconds start_up{2'000};
};

/// The referee's side of the protocol, for the life of one player's process. The process dies with this object.
/// Each step throws Foul if the player is at fault, or Stopped; the process is then of no more use.
class Referee {
 public:
  /// Throws BadCommand.
  Referee(std::vector<std::string> command, TimeLimits limits, Transcript& transcript, const StopFlag& stop);

  /// Returns the player's name, cleaned.
  std::string greet();
  /// Whether the player wins.
  bool play(const Game& game);
  /// Says `quit`, and lets the player go without judging how. Throws nothing.
  void dismiss() { channel_.hang_up("quit"); }

  /// The player must end, with nothing more to say, on `quit`; or at the end of its input.
  void require_quitting();
  void require_ending_with_input();

 private:
  template <class Reader>
  auto reply(Reader read);
  std::optional<std::string_view> next_line();
  void require_silence();

  Channel channel_;
  TimeLimits limits_;
};

}  // namespace minesweeper::arena
