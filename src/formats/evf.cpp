#include "formats/evf.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/bits.hpp"
#include "formats/byte_reader.hpp"
#include "formats/mouse.hpp"

namespace minesweeper {
namespace {

constexpr int newest_evf = 4;
constexpr int evf_transcoded = 0x08;
/// The specification has this bit for "no question marks", but the programs that write it set it when they are on.
constexpr int evf_marks_on = 0x80;

/// Codes 1 to 12.
constexpr std::array<MouseAction, 12> evf_actions{
    MouseAction::move,      MouseAction::left_down,   MouseAction::left_up,    MouseAction::right_down,
    MouseAction::right_up,  MouseAction::middle_down, MouseAction::middle_up,  MouseAction::early_flag,
    MouseAction::both_down, MouseAction::left_flip,   MouseAction::right_flip, MouseAction::middle_flip};

/// Version 4's events that are not the mouse's: the bytes after their time, and whether a text follows those.
struct EvfNote {
  int first_code;
  int last_code;
  std::size_t length;
  bool has_text;
};

constexpr std::array<EvfNote, 5> evf_notes{
    {{81, 83, 0, false}, {99, 99, 0, false}, {100, 121, 2, false}, {200, 200, 10, false}, {201, 201, 2, true}}};

class EvfReader {
 public:
  explicit EvfReader(ByteReader bytes) : bytes_(bytes) {}

  Recording read() {
    read_header();
    bytes_.enter("the names and dates");
    version_ == newest_evf ? read_names() : read_old_names();
    Layout layout = read_layout();
    bytes_.enter("the events");
    version_ == newest_evf ? read_events() : read_old_events();
    Recording game = replay_mouse(std::move(layout), track_);
    game.player = player_;
    game.program = program_;
    game.mode = mode_;
    return game;
  }

 private:
  void read_header() {
    bytes_.enter("the header");
    version_ = read_byte("the version", 0, newest_evf);
    summary_ = bytes_.u8();
    track_.marks = version_ >= 3 && (bytes_.u8() & evf_marks_on) != 0;
    size_ = {read_byte("the count of rows", 1, 255), read_byte("the count of columns", 1, 255)};
    mines_ = bytes_.u16();
    track_.square_pixels = read_byte("the size of a square", 1, 255);
    const int mode = bytes_.u16();
    mode_ = mode_numbered(mode, bytes_.fault(2));
    // The 3BV and the time follow from the layout and the events.
    bytes_.take(version_ == newest_evf ? 6 : 5);
  }

  int read_byte(std::string_view what, int least, int most) {
    const int value = bytes_.u8();
    return bytes_.fault(1).number(std::to_string(value), what, least, most);
  }

  void skip_texts(int count) {
    for (int text = 0; text < count; ++text) {
      bytes_.take_to_nul();
    }
  }

  /// After the two names: contest, unique id, start, end, country and, from version 2, device.
  void read_old_names() {
    program_ = bytes_.take_to_nul();
    player_ = bytes_.take_to_nul();
    skip_texts(version_ >= 2 ? 6 : 5);
  }

  /// Country, start and end; program; perhaps converter and encoding; player; contest and unique id; device.
  void read_names() {
    bytes_.take(18);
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

  [[noreturn]] void refuse_code(int code) const {
    bytes_.fault(1).raise(std::to_string(code) + " is not the code of an event");
  }

  [[nodiscard]] MouseAction action_coded(int code) const {
    if (code > std::ssize(evf_actions)) {
      refuse_code(code);
    }
    return evf_actions.at(code - 1);
  }

  /// Code 0 ends them before a checksum, and 255 without one.
  void read_old_events() {
    int code = bytes_.u8();
    for (; code % 255 != 0; code = bytes_.u8()) {
      track_.events.push_back({action_coded(code), bytes_.number(3), bytes_.u16(), bytes_.u16()});
    }
    bytes_.enter("the checksum");
    bytes_.take(code == 0 ? 32 : 0);
  }

  /// Each holds the change of time and place since the one before.
  void read_events() {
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

  void skip_note(int code) {
    const auto* const note = std::ranges::find_if(
        evf_notes, [code](const EvfNote& kind) { return code >= kind.first_code && code <= kind.last_code; });
    if (note == evf_notes.end()) {
      refuse_code(code);
    }
    now_.time_ms += bytes_.u8();
    bytes_.take(note->length);
    skip_texts(note->has_text ? 1 : 0);
  }

  ByteReader bytes_;
  int version_ = 0;
  int summary_ = 0;
  Size size_;
  int mines_ = 0;
  std::string player_;
  std::string program_;
  std::string mode_;
  MouseTrack track_;
  MouseEvent now_;
};

/// Rows, columns, mines that fit, the size of a square, and a mode below 256.
bool is_evf_board(std::string_view header) {
  const int mines = byte_at(header, 2) * 256 + byte_at(header, 3);
  return mines <= byte_at(header, 0) * byte_at(header, 1) && byte_at(header, 4) > 0 && header.find('\0', 5) == 5;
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

FileContents read_evf(const io::File& file) { return contents_of(EvfReader(ByteReader(file, Format::evf)).read()); }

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
    contents.add(EvfReader(bytes.section(bytes.number(4), "a replay")).read());
    bytes.enter("the checksum");
    bytes.take(checksum_length);
  } while (!bytes.rest().empty());
  return contents;
}

}  // namespace minesweeper
