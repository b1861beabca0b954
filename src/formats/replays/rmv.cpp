// RMV, in versions 1 and 2: a header with the length of each section, then the sections.

#include <utility>

#include "formats/bytes.hpp"
#include "formats/layouts/layouts.hpp"
#include "formats/replays/dates.hpp"
#include "formats/replays/replays.hpp"
#include "formats/replays/warnings.hpp"

namespace minesweeper {
namespace {

constexpr std::string_view rmv_magic = "*rmv";

/// The lengths of the sections, in the order of the file.
struct RmvLengths {
  std::size_t result;
  std::size_t program;
  std::size_t player;
  std::size_t board;
  std::size_t early_flags;
  std::size_t properties;
  std::size_t extensions;
  std::size_t events;
  std::size_t checksum;
};

int signed_nibble(int nibble) { return nibble < 8 ? nibble : nibble - 16; }

std::string read_rmv_player(ByteReader bytes) { return bytes.u16() == 0 ? "" : std::string(bytes.take(bytes.u8())); }

class RmvReader {
 public:
  explicit RmvReader(const io::File& file) : bytes_(file, Format::rmv), warnings_(file) {}

  Recording read() {
    const RmvLengths lengths = read_header();
    bytes_.section(lengths.result, "the result");
    const std::string program = program_name_in(bytes_.section(lengths.program, "the program's name").rest());
    const std::string player = read_rmv_player(bytes_.section(lengths.player, "the player's name"));
    ByteReader board = bytes_.section(lengths.board, "the board");
    const PlayedAt dealt_at = date_of_unix_time(board.number(4));
    Layout layout = read_mbf_board(board);
    const ByteReader early_flags = bytes_.section(lengths.early_flags, "the flags placed before the start");
    const std::string mode = read_properties(bytes_.section(lengths.properties, "the properties"));
    read_early_flags(early_flags, layout.size());
    bytes_.section(lengths.extensions, "the extensions");
    read_events(bytes_.section(lengths.events, "the events"));
    bytes_.section(lengths.checksum, "the checksum");
    Recording game = replay_mouse(std::move(layout), track_);
    game.player = player;
    game.program = program;
    game.mode = mode;
    game.played_at = dealt_at;
    return game;
  }

 private:
  /// The stated size of the file is wrong in real files of version 2, so it is skipped.
  RmvLengths read_header() {
    bytes_.fault().unless(is_rmv(bytes_.rest()), "the file does not begin with *rmv");
    bytes_.take(rmv_magic.size());
    is_old_ = bytes_.checked_number(2, "the version", 1, 2) == 1;
    bytes_.take(is_old_ ? 4 : 6);
    return {length_if(is_old_), bytes_.number(2),    bytes_.number(2), bytes_.number(2), bytes_.number(2),
            bytes_.number(2),   length_if(!is_old_), bytes_.number(4), bytes_.number(2)};
  }

  std::size_t length_if(bool present) { return present ? bytes_.number(2) : 0; }

  /// Marks, no-flag, mode and level; in version 2 then the 3BV and the size of a square. Returns the mode.
  std::string read_properties(ByteReader bytes) {
    track_.marks = bytes.u8() != 0;
    bytes.take(1);
    const int mode = bytes.u8();
    const FileFault mode_fault = bytes.fault(1);
    if (!is_old_) {
      bytes.take(3);
      track_.square_pixels = bytes.u8();
      bytes.fault(1).unless(track_.square_pixels > 0, "the size of a square is 0");
    }
    return mode_numbered(mode, mode_fault);
  }

  void read_early_flags(ByteReader bytes, Size size) {
    for (int count = bytes.rest().empty() ? 0 : bytes.u16(); count > 0; --count) {
      const int column = bytes.u8();
      const int row = bytes.u8();
      const Square square = bytes.fault(2).square(size, {row, column});
      track_.events.push_back(event_at(MouseAction::early_flag, square, track_.square_pixels, 0));
    }
  }

  /// Codes 15, 16 and 17 end the game: lost, won or otherwise.
  static bool is_last(int code) { return code >= 15 && code <= 17; }
  static bool is_mouse_event(int code) { return code >= 1 && code <= 7; }
  static bool is_change_of_square(int code) { return code >= 9 && code <= 27; }

  void read_events(ByteReader bytes) {
    for (int code = bytes.u8(); !is_last(code); code = bytes.u8()) {
      read_event(code, bytes);
    }
  }

  void read_event(int code, ByteReader& bytes) {
    constexpr int short_move = 28;
    if (is_mouse_event(code)) {
      read_mouse_event(static_cast<MouseAction>(code - 1), bytes);
    } else if (code == short_move) {
      read_short_move(bytes);
    } else {
      skip_note(code, bytes);
    }
  }

  /// Version 1 counts its pixels from the corner of the window.
  void read_mouse_event(MouseAction action, ByteReader& bytes) {
    const std::int64_t time_ms = bytes.number(3);
    warnings_.check_clock(time_ms, bytes, std::size_t{4});
    // The buttons held, which follow from the events.
    bytes.take(1);
    now_ = {action, time_ms, bytes.i16() - (is_old_ ? 12 : 0), bytes.i16() - (is_old_ ? 56 : 0)};
    track_.events.push_back(now_);
  }

  void read_short_move(ByteReader& bytes) {
    const std::int64_t time_ms = now_.time_ms + bytes.u8();
    const int steps = bytes.u8();
    now_ = {MouseAction::move, time_ms, now_.x + signed_nibble(steps / 16), now_.y + signed_nibble(steps % 16)};
    track_.events.push_back(now_);
  }

  /// Code 0 is a time stamp.
  static void skip_note(int code, ByteReader& bytes) {
    if (is_change_of_square(code)) {
      bytes.take(2);
    } else if (code == 0) {
      bytes.take(4);
    } else {
      bytes.refuse_event(code);
    }
  }

  ByteReader bytes_;
  ReplayWarnings warnings_;
  bool is_old_ = false;
  MouseTrack track_;
  MouseEvent now_;
};

}  // namespace

bool is_rmv(std::string_view bytes) { return bytes.starts_with(rmv_magic); }

FileContents read_rmv(const io::File& file) { return contents_of(RmvReader(file).read()); }

}  // namespace minesweeper
