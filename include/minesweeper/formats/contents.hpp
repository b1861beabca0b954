#pragma once
// What files hold: layouts, positions and games.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "minesweeper/domain/board.hpp"

namespace minesweeper {

/// A layout as a file holds it.
struct Field {
  Layout layout;
  /// The square to open first, where the file names one.
  std::optional<Square> start{};

  friend bool operator==(const Field&, const Field&) = default;
};

/// What a player sees, as a file holds it. Nothing has checked that its numbers agree with each other.
struct SavedPosition {
  View view;
  /// False where the file gives no total of mines. The view's total is then 0.
  bool has_total = true;
  /// Where it begins in a text, for messages; else 0.
  std::size_t line = 0;
};

struct RecordedMove {
  Action action = Action::open;
  Square square{};
  /// From the first opening, so a flag placed before it has a negative time.
  std::int64_t time_ms = 0;
  /// Its line in a command file or a log, else 0.
  std::size_t line = 0;

  [[nodiscard]] Move move() const { return {action, {square}}; }

  friend bool operator==(const RecordedMove&, const RecordedMove&) = default;
};

/// Clicks, wasted ones and those off the board included.
struct Clicks {
  int left = 0;
  int right = 0;
  int chord = 0;

  [[nodiscard]] int total() const { return left + right + chord; }

  friend bool operator==(const Clicks&, const Clicks&) = default;
};

/// What a replay stores. The first nine are in the order of RAWVF's codes. Each of the others stands for some of those.
enum class MouseAction : std::uint8_t {
  move,
  left_down,
  left_up,
  right_down,
  right_up,
  middle_down,
  middle_up,
  shift_left_down,
  switch_marks,
  early_flag,
  both_down,
  left_flip,
  right_flip,
  middle_flip,
};

struct MouseEvent {
  MouseAction action = MouseAction::move;
  std::int64_t time_ms = 0;
  /// Pixels from the top left of the board. They may be off it.
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend bool operator==(const MouseEvent&, const MouseEvent&) = default;
};

struct MouseTrack {
  std::vector<MouseEvent> events{};
  int square_pixels = 16;
  /// Whether a right click on a flag leaves a question mark, at the start.
  bool marks = false;
};

/// A game as a file holds it. Play `moves` on `Board(layout, rule)` to see it again.
struct Recording {
  Layout layout;
  FloodRule rule = FloodRule::lifts_flags;
  /// All are on the board. A replay keeps those that changed it. A command file keeps all, even after the end, with
  /// each `flag` settled as `flag` or `unflag`.
  std::vector<RecordedMove> moves{};
  /// From the first opening to the end. Nothing where the moves have no times.
  std::optional<std::int64_t> time_ms{};
  /// A game without a mouse counts a click a move.
  Clicks clicks{};
  /// Untrusted bytes in any encoding, or empty: escape them before you show them.
  std::string player{};
  std::string program{};
  /// A variant of the game, such as `no guess`, whose layouts need not be uniform. Empty for the standard game.
  std::string mode{};
  /// A replay's own events, so that it is written again with every movement.
  MouseTrack mouse{};
  /// The moves leave it unfinished, but its program kept to no known rules, and calls it won.
  bool won_by_other_rules = false;
  /// When it was played, where the file says. A time with no zone is taken as UTC.
  std::optional<std::chrono::sys_seconds> played_at{};
};

}  // namespace minesweeper
