// AVF: the level, the mines, a summary in brackets, the events, a checksum and the names, with filler between them.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "formats/bytes.hpp"
#include "formats/layouts/layouts.hpp"
#include "formats/replays/dates.hpp"
#include "formats/replays/replays.hpp"
#include "formats/replays/warnings.hpp"
#include "minesweeper/domain/deal.hpp"
#include "support/text/strings.hpp"

namespace minesweeper {
namespace {

constexpr std::size_t avf_level_offset = 5;
constexpr std::size_t avf_event_length = 8;
constexpr int avf_beginner = 3;
constexpr int avf_custom = 6;
constexpr int avf_marks_on = 17;

MouseAction avf_action(int code, const ByteReader& bytes) {
  using enum MouseAction;
  static const std::map<int, MouseAction> actions{
      {1, move},       {3, left_down},    {5, left_up},    {21, left_up},    {9, right_down},      {17, right_up},
      {145, right_up}, {33, middle_down}, {65, middle_up}, {193, middle_up}, {11, shift_left_down}};
  if (!actions.contains(code)) {
    bytes.refuse_event(code, avf_event_length);
  }
  return actions.at(code);
}

Level read_avf_level(ByteReader& bytes) {
  constexpr std::array<Level, 3> levels{{{{8, 8}, 10}, intermediate, expert}};
  bytes.take(avf_level_offset);
  const int level = bytes.checked_number(1, "the level", avf_beginner, avf_custom);
  if (level != avf_custom) {
    return levels.at(level - avf_beginner);
  }
  const int columns = bytes.u8() + 1;
  const Size size{bytes.u8() + 1, columns};
  return {size, bytes.checked_number(2, "the total of mines", 0, size.area())};
}

Layout read_avf_layout(ByteReader& bytes) {
  const Level level = read_avf_level(bytes);
  Layout layout(level.size);
  bytes.enter("the list of mines");
  while (layout.mine_count() < level.mines) {
    lay_listed_mine(layout, {bytes.u8() - 1, bytes.u8() - 1}, bytes);
  }
  return layout;
}

/// The summary reads `[0|1.2.2025...]`. A bare `[` may be part of the filler before it.
bool begins_avf_summary(std::string_view text) { return is_whole_number(text.substr(1, 1)) && byte_at(text, 2) == '|'; }

std::size_t find_avf_summary(std::string_view bytes) {
  std::size_t at = bytes.find('[');
  while (at != std::string_view::npos && !begins_avf_summary(bytes.substr(at))) {
    at = bytes.find('[', at + 1);
  }
  return at;
}

/// The start follows the level, and the size of a custom board.
PlayedAt date_in_avf_summary(std::string_view summary) {
  std::vector<std::string_view> fields = text::words(summary, "|");
  std::erase_if(fields, [](std::string_view field) { return field.starts_with('W'); });
  return fields.size() > 1 ? date_in_text(fields[1]) : std::nullopt;
}

struct AvfSummary {
  /// Whether question marks were on.
  bool marks = false;
  PlayedAt played_at;
};

AvfSummary read_avf_summary(ByteReader& bytes) {
  bytes.enter("the summary of the game");
  const std::string_view filler = bytes.take(find_avf_summary(bytes.rest()));
  return {byte_at(filler, filler.size() - 2) == avf_marks_on, date_in_avf_summary(bytes.take_through("]"))};
}

/// The first event is in second 1, and within 512 pixels of the left edge.
bool begins_avf_events(std::string_view bytes) { return byte_at(bytes, 1) <= 1 && byte_at(bytes, 2) == 1; }

/// Eight bytes: code, x high, seconds low, x low, hundredths, y high, seconds high, y low. Second 0 ends the list.
std::optional<MouseEvent> read_avf_event(ByteReader& bytes) {
  const std::string_view event = bytes.take(avf_event_length);
  const auto pair = [event](std::size_t high, std::size_t low) {
    return byte_at(event, high) * 256 + byte_at(event, low);
  };
  if (pair(6, 2) == 0) {
    return std::nullopt;
  }
  const std::int64_t time_ms = (pair(6, 2) - 1) * 1000 + byte_at(event, 4) * 10;
  return MouseEvent{avf_action(byte_at(event, 0), bytes), time_ms, pair(1, 3), pair(5, 7)};
}

std::vector<MouseEvent> read_avf_events(ByteReader& bytes, ReplayWarnings warnings) {
  bytes.enter("the events");
  while (!begins_avf_events(bytes.rest())) {
    bytes.take(1);
  }
  std::vector<MouseEvent> events;
  while (const auto event = read_avf_event(bytes)) {
    warnings.check_clock(event->time_ms, bytes, avf_event_length);
    events.push_back(*event);
  }
  return events;
}

/// After the checksum come lines that end in CR: perhaps the real time and the skin, then the player and the program.
void read_avf_names(ByteReader& bytes, Recording& game) {
  constexpr std::size_t checksum_length = 17;
  bytes.enter("the checksum");
  bytes.take_through("cs=");
  bytes.take(checksum_length);
  bytes.enter("the names of the player and the program");
  do {
    game.player = text::trimmed(bytes.take_through("\r"));
  } while (game.player.starts_with("RealTime:") || game.player.starts_with("Skin:"));
  game.program = program_name_in(bytes.rest());
}

}  // namespace

bool starts_like_avf(std::string_view bytes) {
  const int level = byte_at(bytes, avf_level_offset);
  return level >= avf_beginner && level <= avf_custom;
}

bool is_avf(std::string_view bytes) {
  const std::string_view summary = bytes.substr(std::min(find_avf_summary(bytes), bytes.size()), 8);
  return starts_like_avf(bytes) && has_only(summary, "[|.:/- 0123456789WHM");
}

FileContents read_avf(const io::File& file) {
  ByteReader bytes(file, Format::avf);
  Layout layout = read_avf_layout(bytes);
  MouseTrack track;
  const AvfSummary summary = read_avf_summary(bytes);
  track.marks = summary.marks;
  track.events = read_avf_events(bytes, ReplayWarnings(file));
  Recording game = replay_mouse(std::move(layout), track);
  game.played_at = summary.played_at;
  read_avf_names(bytes, game);
  return contents_of(std::move(game));
}

}  // namespace minesweeper
