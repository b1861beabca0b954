#include "formats/library/recording_check.hpp"

#include <algorithm>
#include <cstdint>

#include "domain/known_value.hpp"
#include "domain/moved_from.hpp"

namespace minesweeper {
namespace {

/// Leaves room to add, negate and scale.
bool is_moderate(std::int64_t value) {
  constexpr std::int64_t limit = std::int64_t{1} << 56;
  return value > -limit && value < limit;
}

bool is_moderate_event(const MouseEvent& event) {
  return is_moderate(event.time_ms) && is_moderate(event.x) && is_moderate(event.y);
}

bool has_moderate_numbers(const Recording& game) {
  return is_moderate(game.time_ms.value_or(0)) &&
         std::ranges::all_of(game.moves, is_moderate, &RecordedMove::time_ms) &&
         std::ranges::all_of(game.mouse.events, is_moderate_event);
}

void check_recorded_numbers(const Recording& game) {
  if (game.mouse.square_pixels < 1) {
    throw RuleError("a recording's squares are at least 1 pixel wide");
  }
  if (!has_moderate_numbers(game)) {
    throw RuleError("a recording's times and pixels are less than 2^56 from 0");
  }
}

}  // namespace

void check_recording(const Recording& game) {
  refuse_if_moved_from(game.layout.grid());
  for (const RecordedMove& move : game.moves) {
    static_cast<void>(game.layout.grid().checked_spot(move.square));
    known_value(move.action, Action::chord, "Action");
  }
  for (const MouseEvent& event : game.mouse.events) {
    known_value(event.action, MouseAction::middle_flip, "MouseAction");
  }
  check_recorded_numbers(game);
}

}  // namespace minesweeper
