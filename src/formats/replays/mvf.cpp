// MVF from Clone 0.97, 2006 and 2007. mvf.hpp tells the method.

#include "formats/replays/mvf.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <string>
#include <utility>

#include "formats/bytes.hpp"
#include "formats/layouts/layouts.hpp"
#include "formats/replays/dates.hpp"
#include "formats/replays/replays.hpp"
#include "formats/replays/warnings.hpp"
#include "support/text/strings.hpp"

namespace minesweeper {
namespace {

/// The length of the program's name, and its first letter.
constexpr std::string_view mvf_magic = "\x11M";
/// The clock of 0.97 counts hundredths.
constexpr int mvf_tick_ms = 10;

/// The fields of an unshuffled record, taken from its low bit up.
class PlainRecord {
 public:
  PlainRecord(std::string_view stored, const BitOrder& order) {
    for (std::size_t bit = 0; bit < order.size(); ++bit) {
      const std::uint64_t byte = byte_at(stored, order[bit] / 8);
      bits_ |= (byte >> (order[bit] % 8) & 1U) << bit;
    }
  }

  int take(int width) {
    const std::uint64_t field = bits_ & ((std::uint64_t{1} << width) - 1);
    bits_ >>= width;
    return static_cast<int>(field);
  }

  std::array<bool, 3> take_buttons() {
    const bool right = take(1) != 0;
    const bool middle = take(1) != 0;
    return {take(1) != 0, right, middle};
  }

 private:
  std::uint64_t bits_ = 0;
};

MouseState state_of_097(PlainRecord record) {
  MouseState state{.held = record.take_buttons()};
  state.y = record.take(9);
  state.x = record.take(9);
  state.time_ms = std::int64_t{record.take(7)} * mvf_tick_ms;
  state.time_ms += std::int64_t{record.take(10)} * 1000;
  return state;
}

MouseState state_of_2006(PlainRecord record) {
  constexpr int margin = 32;
  MouseState state{.held = record.take_buttons()};
  state.y = record.take(11) - margin;
  state.x = record.take(11) - margin;
  state.time_ms = record.take(22);
  return state;
}

/// The figures after the time follow from the events: 3BV, 3BV solved, and left, chord and right clicks.
std::int64_t read_score_of_097(ByteReader& bytes) {
  const std::int64_t time_ms = read_mvf_time(bytes);
  bytes.take(10);
  return time_ms;
}

std::int64_t read_score_of_2006(ByteReader& bytes) { return bytes.number(3); }

struct MvfVersion {
  std::size_t banner_length;
  std::int64_t (*read_score)(ByteReader&);
  std::size_t record_length;
  MouseState (*state_of)(PlainRecord);
};

constexpr MvfVersion mvf_097{74, read_score_of_097, 5, state_of_097};
constexpr MvfVersion mvf_2006{71, read_score_of_2006, 6, state_of_2006};

/// The banner's years tell it: they end in 2005 for 0.97, in 2008 for a hacked 0.97, and else in 2006 or 2007.
MvfVersion mvf_version_of(ByteReader bytes) {
  bytes.take(27);
  const std::string_view year = bytes.take(1);
  bytes.fault(1).unless(has_only(year, "5678"), "this version of Minesweeper Clone is not known");
  return has_only(year, "58") ? mvf_097 : mvf_2006;
}

void stop_clock(std::span<MouseState> states) {
  for (MouseState& state : states) {
    state.time_ms = 0;
  }
}

/// The first release starts the clock, but 0.97 may stamp it with the first tick.
void start_clock_at_first_release(std::vector<MouseState>& states) {
  const auto release = std::ranges::find_if(states, [](const MouseState& state) { return !state.held.front(); });
  if (release != states.end() && release->time_ms == mvf_tick_ms) {
    stop_clock({states.begin(), release + 1});
  }
}

class MvfReader {
 public:
  explicit MvfReader(const io::File& file)
      : bytes_(file, Format::mvf), warnings_(file), version_(mvf_version_of(bytes_)) {}

  Recording read() {
    const std::string program = read_banner();
    const PlayedAt played_at = read_date();
    const std::string mode = read_header();
    const Layout layout = read_board();
    bytes_.enter("the player's name");
    const std::string_view player = text::trimmed(bytes_.take(bytes_.u8()));
    Recording game = play(layout, read_states(layout));
    game.player = player;
    game.program = program;
    game.mode = mode;
    game.played_at = played_at;
    return game;
  }

 private:
  /// Four texts, each after its length: the program, the years, the author and the version.
  std::string read_banner() {
    constexpr std::size_t version_offset = 53;
    const std::string_view version = bytes_.take(version_.banner_length).substr(version_offset);
    return program_name_in("Minesweeper Clone " + std::string(version.substr(1, byte_at(version, 0))));
  }

  PlayedAt read_date() {
    const int month = bytes_.u8();
    const int day = bytes_.u8();
    return date_of_fields({bytes_.u16(), month, day, bytes_.u8(), bytes_.u8(), bytes_.u8()});
  }

  /// The level, the mode, the score and the marks. Returns the mode.
  std::string read_header() {
    // None, classic, density, a known board and cheat, as `mode_numbered` has them.
    constexpr std::array modes{0, 0, 3, 1, 2};
    bytes_.take(1);
    const int mode = modes.at(bytes_.checked_number(1, "the mode", 0, modes.size() - 1));
    stated_time_ms_ = version_.read_score(bytes_);
    marks_ = bytes_.u8() != 0;
    return mode_numbered(mode, bytes_.fault());
  }

  /// Its columns and rows count from 1.
  Layout read_board() {
    bytes_.enter("the board");
    const std::string_view sides = bytes_.take(2);
    Layout layout(bytes_.fault(2).size(byte_at(sides, 1), byte_at(sides, 0)));
    for (int left = bytes_.checked_number(2, "the total of mines", 0, layout.size().area()); left > 0; --left) {
      const std::string_view mine = bytes_.take(2);
      lay_listed_mine(layout, {byte_at(mine, 1) - 1, byte_at(mine, 0) - 1}, bytes_);
    }
    return layout;
  }

  std::vector<MouseState> read_states(const Layout& layout) {
    bytes_.enter("the events");
    const FileFault key_fault = bytes_.fault();
    const std::vector<BitOrder> orders = mvf_bit_orders(bytes_.u16(), version_.record_length);
    ByteReader records = bytes_.section(bytes_.number(3) * version_.record_length, "the events");
    std::vector<MouseState> states =
        states_in(records, orders.size() == 1 ? orders.front() : order_that_fits(orders, records, layout, key_fault));
    for (const MouseState& state : states) {
      warnings_.check_clock(state.time_ms, records);
      records.take(version_.record_length);
    }
    return states;
  }

  [[nodiscard]] std::vector<MouseState> states_in(ByteReader records, const BitOrder& order) const {
    std::vector<MouseState> states;
    while (!records.rest().empty()) {
      states.push_back(version_.state_of({records.take(version_.record_length), order}));
    }
    start_clock_at_first_release(states);
    return states;
  }

  /// A wrong order scatters the clicks, so that the game does not end when the header says.
  [[nodiscard]] BitOrder order_that_fits(const std::vector<BitOrder>& orders, const ByteReader& records,
                                         const Layout& layout, const FileFault& key_fault) const {
    for (const BitOrder& order : orders) {
      if (ends_as_stated(play(layout, states_in(records, order)))) {
        return order;
      }
    }
    key_fault.raise("this key can be read in several ways, and none gives a game that ends at the stated time");
  }

  [[nodiscard]] bool ends_as_stated(const Recording& game) const {
    return final_board(game).is_over() && std::abs(game.time_ms.value_or(0) - stated_time_ms_) <= mvf_tick_ms;
  }

  [[nodiscard]] Recording play(const Layout& layout, const std::vector<MouseState>& states) const {
    return replay_mouse(layout, track_of_states(states, marks_));
  }

  ByteReader bytes_;
  ReplayWarnings warnings_;
  MvfVersion version_;
  std::int64_t stated_time_ms_ = 0;
  bool marks_ = false;
};

}  // namespace

std::int64_t read_mvf_time(ByteReader& bytes) {
  const std::int64_t seconds = bytes.u16();
  return seconds * 1000 + std::int64_t{bytes.u8()} * mvf_tick_ms;
}

bool is_mvf(std::string_view bytes) { return bytes.starts_with(mvf_magic) || is_early_mvf(bytes); }

FileContents read_mvf(const io::File& file) {
  return contents_of(file.bytes.starts_with(mvf_magic) ? MvfReader(file).read() : read_early_mvf(file));
}

}  // namespace minesweeper
