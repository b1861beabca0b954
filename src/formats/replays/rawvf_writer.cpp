// Writes RAWVF for other programs' readers. They take every square for 16 pixels, ignore a release that no press comes
// before, and refuse a clock that runs backwards. So the track is mended in those three ways, none of which changes a
// move or a count of clicks.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "formats/replays/replays.hpp"
#include "formats/rows.hpp"
#include "minesweeper/domain/bbbv.hpp"
#include "minesweeper/domain/deal.hpp"
#include "support/io/printable.hpp"

namespace minesweeper {
namespace {

constexpr int rawvf_square_pixels = 16;

/// Rounds down, so that a pixel stays in its square, or off the board. It is clamped to fit any reader's integers.
std::int64_t rawvf_pixel(std::int64_t pixel, int square_pixels) {
  const std::int64_t scaled = pixel * rawvf_square_pixels - (pixel < 0 ? square_pixels - 1 : 0);
  return std::clamp<std::int64_t>(scaled / square_pixels, INT_MIN, INT_MAX);
}

void rescale(MouseTrack& track) {
  for (MouseEvent& event : track.events) {
    event.x = rawvf_pixel(event.x, track.square_pixels);
    event.y = rawvf_pixel(event.y, track.square_pixels);
  }
  track.square_pixels = rawvf_square_pixels;
}

/// Moves events to earlier times only, so that the game ends when it did.
void keep_clock_forward(std::vector<MouseEvent>& events) {
  for (std::size_t next = events.size(); next > 1; --next) {
    events[next - 2].time_ms = std::min(events[next - 2].time_ms, events[next - 1].time_ms);
  }
}

/// Gives each release its press.
class ClickPairer {
 public:
  void follow(const MouseEvent& event) {
    using enum MouseAction;
    static const std::map<MouseAction, MouseAction> presses{
        {left_up, left_down}, {right_up, right_down}, {middle_up, middle_down}};
    if (presses.contains(event.action)) {
      release(event, presses.at(event.action));
    } else {
      held_.insert(event.action == shift_left_down ? left_down : event.action);
      events_.push_back(event);
    }
  }

  std::vector<MouseEvent> finish() { return std::move(events_); }

 private:
  void release(const MouseEvent& event, MouseAction press) {
    if (held_.erase(press) > 0) {
      events_.push_back(event);
    } else if (press == MouseAction::right_down) {
      // A press would place a flag, while the release alone does nothing.
      events_.push_back({MouseAction::move, event.time_ms, event.x, event.y});
    } else {
      events_.push_back({press, event.time_ms, event.x, event.y});
      events_.push_back(event);
    }
  }

  std::set<MouseAction> held_;
  std::vector<MouseEvent> events_;
};

MouseTrack mended(MouseTrack track) {
  rescale(track);
  keep_clock_forward(track.events);
  ClickPairer pairer;
  for (const MouseEvent& event : track.events) {
    pairer.follow(event);
  }
  track.events = pairer.finish();
  return track;
}

std::string rawvf_level(const Layout& layout) {
  constexpr std::array<Level, 3> levels{{{{8, 8}, 10}, intermediate, expert}};
  constexpr std::array<std::string_view, 4> names{"Beginner", "Intermediate", "Expert", "Custom"};
  return std::string(names.at(std::ranges::find(levels, Level{layout.size(), layout.mine_count()}) - levels.begin()));
}

std::string header_line(std::string_view key, const std::string& value) {
  return value.empty() ? "" : std::string(key) + ": " + io::printable(value) + '\n';
}

std::string rawvf_timing(const Recording& game) {
  return game.time_ms ? header_line("Time", decimal_seconds(*game.time_ms)) : header_line("Timing", "none");
}

/// In Unix time, which needs no zone.
std::string rawvf_date(const Recording& game) {
  return game.played_at ? std::to_string(game.played_at->time_since_epoch().count()) : "";
}

std::string write_rawvf_header(const Recording& game, const MouseTrack& track) {
  const Layout& layout = game.layout;
  return header_line("RawVF_Version", "Rev5") + header_line("Program", game.program) +
         header_line("Player", game.player) + header_line("Timestamp", rawvf_date(game)) +
         header_line("Level", rawvf_level(layout)) + header_line("Width", std::to_string(layout.size().columns)) +
         header_line("Height", std::to_string(layout.size().rows)) +
         header_line("Mines", std::to_string(layout.mine_count())) + header_line("Marks", track.marks ? "On" : "Off") +
         header_line("SquareSize", std::to_string(track.square_pixels)) +
         header_line("Mode", game.mode.empty() ? "Classic" : game.mode) + rawvf_timing(game) +
         header_line("BBBV", std::to_string(bbbv(layout)));
}

std::string rawvf_place(const MouseEvent& event) {
  const auto square = [](std::int64_t pixel) { return pixel < 0 ? 0 : pixel / rawvf_square_pixels + 1; };
  return fmt::format(" {} {} ({} {})", square(event.x), square(event.y), event.x, event.y);
}

std::string write_rawvf_event(const MouseEvent& event) {
  const std::string_view code = rawvf_codes.at(static_cast<std::size_t>(event.action));
  const std::string place = event.action == MouseAction::switch_marks ? "" : rawvf_place(event);
  return fmt::format("{} {}{}\n", decimal_seconds(event.time_ms), code, place);
}

/// A viewer needs a pace, so moves without times get one each half second, and the header says so.
Recording paced(Recording game) {
  constexpr std::int64_t pace_ms = 500;
  if (!game.time_ms) {
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
      game.moves[index].time_ms = pace_ms * static_cast<std::int64_t>(index);
    }
  }
  return game;
}

}  // namespace

std::string decimal_seconds(std::int64_t time_ms) {
  const std::int64_t length = std::abs(time_ms);
  return fmt::format("{}{}.{:03}", time_ms < 0 ? "-" : "", length / 1000, length % 1000);
}

std::string write_rawvf(const Recording& game) {
  const MouseTrack track = mended(game.mouse.events.empty() ? track_of_moves(paced(game)) : game.mouse);
  std::string text = write_rawvf_header(game, track) + "Board:\n";
  text += write_rows(game.layout.size(), [&game](Square square) { return game.layout.has_mine(square) ? '*' : '0'; });
  text += "Events:\n";
  for (const MouseEvent& event : track.events) {
    text += write_rawvf_event(event);
  }
  return text;
}

}  // namespace minesweeper
