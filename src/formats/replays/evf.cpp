// EVF, in versions 0 to 4: a header, names and dates, a bit for each square, the events and a checksum. Version 4 has
// new forms of the names and the events. A bundle holds several replays, each after its name and length.

#include <algorithm>
#include <array>
#include <utility>

#include "formats/bytes.hpp"
#include "formats/replays/dates.hpp"
#include "formats/replays/replays.hpp"
#include "formats/replays/warnings.hpp"

namespace minesweeper {
namespace {

constexpr int newest_evf = 4;
constexpr std::size_t old_evf_event_length = 8;
constexpr int evf_won = 0x80;
constexpr int evf_transcoded = 0x08;
/// The specification has this bit for "no question marks", but the programs that write it set it when they are on.
constexpr int evf_marks_on = 0x80;

/// Codes 1 to 12.
constexpr std::array<MouseAction, 12> evf_actions{
    MouseAction::move,      MouseAction::left_down,   MouseAction::left_up,    MouseAction::right_down,
    MouseAction::right_up,  MouseAction::middle_down, MouseAction::middle_up,  MouseAction::early_flag,
    MouseAction::both_down, MouseAction::left_flip,   MouseAction::right_flip, MouseAction::middle_flip};

/// Version 4's events that are not the mouse's: the bytes after their time, and how many texts follow those.
struct EvfNote {
  int first_code;
  int last_code;
  std::size_t length;
  int texts;

  [[nodiscard]] bool has_code(int code) const { return code >= first_code && code <= last_code; }
};

constexpr std::array<EvfNote, 5> evf_notes{
    {{81, 83, 0, 0}, {99, 99, 0, 0}, {100, 121, 2, 0}, {200, 200, 10, 0}, {201, 201, 2, 1}}};

class EvfReader {
 public:
  EvfReader(const io::File& file, ByteReader bytes) : bytes_(bytes), warnings_(file) {}

  Recording read() {
    const FileFault header = bytes_.fault();
    read_header();
    read_names();
    Layout layout = read_layout();
    read_events();
    Recording game = replay_mouse(std::move(layout), track_);
    game.player = player_;
    game.program = program_;
    game.mode = mode_;
    game.played_at = played_at_;
    heed_stated_win(game, header);
    return game;
  }

 private:
  /// Our rules cannot tell what wins a game that has none, so there alone the header has a say in the result.
  void heed_stated_win(Recording& game, const FileFault& header) {
    game.won_by_other_rules = is_called_won_under_no_rule() && !final_board(game).is_over();
    if (game.won_by_other_rules) {
      warnings_.add(header, "the header calls this game won under no rule; by the usual rules it is unfinished");
    }
  }

  [[nodiscard]] bool is_called_won_under_no_rule() const { return has_no_rule_ && (summary_ & evf_won) != 0; }

  void read_header() {
    bytes_.enter("the header");
    version_ = bytes_.checked_number(1, "the version", 0, newest_evf);
    summary_ = bytes_.u8();
    track_.marks = version_ >= 3 && (bytes_.u8() & evf_marks_on) != 0;
    size_ = {bytes_.checked_number(1, "the count of rows", 1, 255),
             bytes_.checked_number(1, "the count of columns", 1, 255)};
    mines_ = bytes_.u16();
    track_.square_pixels = bytes_.checked_number(1, "the size of a square", 1, 255);
    const int mode = bytes_.u16();
    mode_ = mode_numbered(mode, bytes_.fault(2));
    has_no_rule_ = mode == no_rule_mode;
    // The 3BV and the time follow from the layout and the events.
    bytes_.take(version_ == newest_evf ? 6 : 5);
  }

  void skip_texts(int count) {
    for (int text = 0; text < count; ++text) {
      bytes_.take_to_nul();
    }
  }

  void read_names() {
    bytes_.enter("the names and dates");
    if (version_ == newest_evf) {
      read_new_names();
    } else {
      read_old_names();
    }
  }

  /// After the two names: contest, unique id, start, end, country and, from version 2, device.
  void read_old_names() {
    program_ = bytes_.take_to_nul();
    player_ = bytes_.take_to_nul();
    skip_texts(2);
    played_at_ = date_in_text(bytes_.take_to_nul());
    skip_texts(version_ >= 2 ? 3 : 2);
  }

  /// Country, start and end; program; perhaps converter and encoding; player; contest and unique id; device.
  void read_new_names() {
    bytes_.take(2);
    const std::uint64_t high = bytes_.number(4);
    const std::uint64_t microseconds = high << 32U | bytes_.number(4);
    played_at_ = date_of_unix_time(static_cast<std::int64_t>(microseconds / 1'000'000));
    bytes_.take(8);
    program_ = bytes_.take_to_nul();
    skip_texts((summary_ & evf_transcoded) != 0 ? 2 : 0);
    player_ = bytes_.take_to_nul();
    skip_texts(2);
    bytes_.take(bytes_.u16());
  }

  Layout read_layout() {
    bytes_.enter("the layout");
    const FileFault fault = bytes_.fault();
    Layout layout = unpack_layout(bytes_.take(packed_length(size_, 8)), size_, 8);
    fault.unless_count(layout.mine_count(), mines_, "mines in the layout");
    return layout;
  }

  [[nodiscard]] MouseAction action_coded(int code) const {
    if (code > std::ssize(evf_actions)) {
      bytes_.refuse_event(code);
    }
    return evf_actions.at(code - 1);
  }

  void read_events() {
    bytes_.enter("the events");
    if (version_ == newest_evf) {
      read_new_events();
    } else {
      read_old_events();
    }
  }

  /// Code 0 ends them before a checksum, and 255 without one.
  void read_old_events() {
    int code = bytes_.u8();
    for (; code % 255 != 0; code = bytes_.u8()) {
      track_.events.push_back({action_coded(code), bytes_.number(3), bytes_.u16(), bytes_.u16()});
      warnings_.check_clock(track_.events.back().time_ms, bytes_, old_evf_event_length);
    }
    bytes_.enter("the checksum");
    bytes_.take(code == 0 ? 32 : 0);
  }

  /// Each holds the change of time and place since the one before.
  void read_new_events() {
    skip_texts(bytes_.u16());
    for (int code = bytes_.u8(); code != 0; code = bytes_.u8()) {
      read_event(code);
    }
    bytes_.enter("the checksum");
    bytes_.take(bytes_.u16());
  }

  void read_event(int code) {
    if (code == 255) {
      now_.time_ms += bytes_.u16();
    } else if (code <= std::ssize(evf_actions)) {
      now_ = {action_coded(code), now_.time_ms + bytes_.u8(), now_.x + bytes_.i16(), now_.y + bytes_.i16()};
      track_.events.push_back(now_);
    } else {
      skip_note(code);
    }
  }

  [[nodiscard]] EvfNote note_coded(int code) const {
    for (const EvfNote& note : evf_notes) {
      if (note.has_code(code)) {
        return note;
      }
    }
    bytes_.refuse_event(code);
  }

  void skip_note(int code) {
    const EvfNote note = note_coded(code);
    now_.time_ms += bytes_.u8();
    bytes_.take(note.length);
    skip_texts(note.texts);
  }

  ByteReader bytes_;
  ReplayWarnings warnings_;
  int version_ = 0;
  int summary_ = 0;
  bool has_no_rule_ = false;
  Size size_;
  int mines_ = 0;
  std::string player_;
  std::string program_;
  std::string mode_;
  PlayedAt played_at_;
  MouseTrack track_;
  MouseEvent now_;
};

bool is_evf_mode(std::string_view bytes) { return bytes.starts_with('\0') || u16_at(bytes, 0) == no_rule_mode; }

/// Rows, columns, mines that fit, the size of a square, and a mode.
bool is_evf_board(std::string_view header) {
  return u16_at(header, 2) <= byte_at(header, 0) * byte_at(header, 1) && byte_at(header, 4) > 0 &&
         is_evf_mode(header.substr(5));
}

/// The NUL that ends a name, a length below 16 MiB, and a replay.
bool is_evfs_entry(std::string_view entry) {
  return entry.size() > 5 && byte_at(entry, 1) == 0 && starts_like_evf(entry.substr(5));
}

}  // namespace

bool starts_like_evf(std::string_view bytes) {
  constexpr int unused_summary_bits = 0x07;
  return byte_at(bytes, 0) <= newest_evf && (byte_at(bytes, 1) & unused_summary_bits) == 0;
}

bool is_evf(std::string_view bytes) {
  const std::size_t skipped = byte_at(bytes, 0) >= 3 ? 3 : 2;
  return starts_like_evf(bytes) && is_evf_board(bytes.substr(std::min(skipped, bytes.size())));
}

FileContents read_evf(const io::File& file) {
  return contents_of(EvfReader(file, ByteReader(file, Format::evf)).read());
}

bool is_evfs(std::string_view bytes) {
  // A replay of version 0 begins with NUL too, but has another within its first bytes: the high byte of its mode.
  const std::size_t name_end = std::min(bytes.find('\0', 3), bytes.size());
  const std::string_view entry = bytes.substr(name_end);
  return bytes.starts_with('\0') && is_evfs_entry(entry) && name_end > 7;
}

FileContents read_evfs(const io::File& file) {
  ByteReader bytes(file, Format::evfs);
  const int version = bytes.u8();
  bytes.fault(1).unless(version == 0, "only version 0 of the bundle is supported");
  const int checksum_length = bytes.u16();
  FileContents contents;
  do {
    bytes.enter("the name and length of a replay");
    bytes.take_to_nul();
    contents.add(EvfReader(file, bytes.section(bytes.number(4), "a replay")).read());
    bytes.enter("the checksum");
    bytes.take(checksum_length);
  } while (!bytes.rest().empty());
  return contents;
}

}  // namespace minesweeper
