// RAWVF: `Key: value` lines, `Board:` with its rows, then `Events:` with a mouse event a line.

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

#include "formats/replays/dates.hpp"
#include "formats/replays/replays.hpp"
#include "formats/replays/warnings.hpp"
#include "formats/rows.hpp"
#include "support/io/printable.hpp"
#include "support/text/numbers.hpp"
#include "support/text/strings.hpp"

namespace minesweeper {
namespace {

constexpr int largest_square_pixels = 1000;

bool is_board_heading(std::string_view line) { return text::lower_case(text::without(line, " \t")) == "board:"; }

void refuse_other_games(const HeaderLines& header) {
  header.fault("mode").unless(header.lower_value("mode") != "cheat", "the cheat mode is not supported");
  header.fault("level").unless(header.lower_value("level") != "marathon", "the marathon level is not supported");
}

/// Llama Sweeper gives none.
void check_rawvf_total(const Layout& layout, const HeaderLines& header) {
  if (!header.value("mines").empty()) {
    const int mines = header.number("mines", 0, layout.size().area());
    header.fault("mines").unless_count(layout.mine_count(), mines, "mines on the board");
  }
}

Layout read_rawvf_board(TextReader& reader, const HeaderLines& header) {
  const Size size{header.number("height", 1, longest_side), header.number("width", 1, longest_side)};
  Rows rows;
  for (reader.advance(); std::ssize(rows) < size.rows; reader.advance()) {
    reader.fault().unless(!reader.at_end(), "the file ends inside the board");
    rows.push_back(text::without(reader.line(), " \t"));
    reader.fault().unless_count(rows.back().size(), size.columns, "squares in this row");
  }
  Layout layout = layout_from(rows);
  check_rawvf_total(layout, header);
  return layout;
}

/// Whether a line tells what the game or its window did, which follows from the mouse; or is the heading of the events.
bool is_rawvf_note(std::string_view line) {
  constexpr auto notes = std::to_array<std::string_view>(
      {"events",  "start",   "won",     "lost",    "boom",    "blast",     "nonstandard",  "sx",
       "sy",      "closed",  "flag",    "pressed", "reset",   "pressedqm", "questionmark", "number0",
       "number1", "number2", "number3", "number4", "number5", "number6",   "number7",      "number8"});
  return std::ranges::count(notes, text::lower_case(line.substr(0, line.find_first_of(" \t:")))) > 0;
}

/// Takes the place from `(X Y)`.
MouseEvent placed_event(MouseAction action, std::int64_t time_ms, std::string_view line, const FileFault& fault) {
  const std::string_view bracket = line.substr(std::min(line.find('('), line.size()));
  const std::vector<std::string_view> pixels = text::words(bracket.substr(0, bracket.find(')')), "( \t,");
  fault.unless(pixels.size() == 2 && has_any(bracket, ")"), "a mouse event needs its pixels, as in 0.00 lc (24 18)");
  return {action, time_ms, fault.number(pixels[0], "x", INT_MIN, INT_MAX),
          fault.number(pixels[1], "y", INT_MIN, INT_MAX)};
}

/// Reads the settings and the events, and warns of each line that it cannot follow.
class RawvfPlayer {
 public:
  RawvfPlayer(const io::File& file, TextReader& reader, const HeaderLines& header)
      : reader_(reader), header_(header), warnings_(file) {}

  Recording play(Layout layout) {
    read_settings();
    const LeftOnOpen left_on_open = is_on("superclick") ? LeftOnOpen::chords : LeftOnOpen::nothing;
    for (; !reader_.at_end(); reader_.advance()) {
      read_line();
    }
    Recording game = replay_mouse(std::move(layout), track_, left_on_open);
    check_status(game);
    return game;
  }

 private:
  bool is_on(const std::string& key) {
    constexpr std::array<std::string_view, 3> values{"on", "off", ""};
    const std::string value = header_.lower_value(key);
    if (std::ranges::count(values, value) == 0) {
      warnings_.add(header_.fault(key), io::quote(header_.value(key)) + " is neither On nor Off, and is taken for Off");
    }
    return value == "on";
  }

  void read_settings() {
    track_.marks = is_on("marks") || is_on("questionmarks");
    if (!header_.value("squaresize").empty()) {
      track_.square_pixels = header_.number("squaresize", 1, largest_square_pixels);
    }
    warn_of_other_aids();
  }

  void warn_of_other_aids() {
    for (const char* const aid : {"superflag", "autoflag", "lawnmower", "elmartechnique", "nonomouse"}) {
      if (is_on(aid)) {
        warnings_.add(header_.fault(aid), "this setting is not supported; the events are played without it");
      }
    }
  }

  void read_line() {
    if (has_any(reader_.line().substr(0, 1), "-0123456789")) {
      read_timed_line(text::words(reader_.line(), " \t("));
    } else if (!is_rawvf_note(reader_.line())) {
      warnings_.add(reader_.fault(), io::quote(reader_.line()) + " is no event with a time, and is skipped");
    }
  }

  void read_timed_line(const std::vector<std::string_view>& words) {
    const std::optional<std::int64_t> time_ms = text::parse_thousandths(words.front());
    if (!time_ms || words.size() < 2) {
      reader_.fault().raise("an event begins with its seconds and its code, as in 0.00 lc (24 18)");
    }
    read_event(words[1], *time_ms);
  }

  void read_event(std::string_view code, std::int64_t time_ms) {
    const auto index = std::ranges::find(rawvf_codes, text::lower_case(code)) - rawvf_codes.begin();
    if (index < std::ssize(rawvf_codes)) {
      read_mouse_event(static_cast<MouseAction>(index), time_ms);
    } else if (!is_rawvf_note(code)) {
      warnings_.add(reader_.fault(), io::quote(code) + " is not the code of an event, so the line is skipped");
    }
  }

  void read_mouse_event(MouseAction action, std::int64_t time_ms) {
    track_.events.push_back(action == MouseAction::switch_marks
                                ? MouseEvent{action, time_ms}
                                : placed_event(action, time_ms, reader_.line(), reader_.fault()));
    warnings_.check_clock(time_ms, reader_);
  }

  void check_status(const Recording& game) {
    if (header_.lower_value("status") == "won" && final_board(game).result() != Result::won) {
      warnings_.add(header_.fault("status"), "the header calls the game won, but its events do not win it");
    }
  }

  TextReader& reader_;
  const HeaderLines& header_;
  ReplayWarnings warnings_;
  MouseTrack track_;
};

void describe_rawvf_game(Recording& game, const HeaderLines& header) {
  game.player = header.value("player");
  game.played_at = date_in_text(header.value("timestamp"));
  game.program = text::trimmed(header.value("program") + ' ' + header.value("version"));
  game.mode = header.lower_value("mode") == "classic" ? "" : header.lower_value("mode");
  if (header.lower_value("timing") == "none") {
    game.time_ms.reset();
  }
}

}  // namespace

bool is_rawvf_header(std::string_view line) {
  constexpr std::array<std::string_view, 3> keys{"rawvf_version", "width", "height"};
  return std::ranges::count(keys, header_key(line)) > 0;
}

FileContents read_rawvf(const io::File& file) {
  TextReader reader(file, Format::rawvf);
  // Above the header, it is only a title.
  reader.skip_to([](std::string_view line) { return !is_board_heading(line); });
  const HeaderLines header(reader, is_board_heading, "its Board: line");
  refuse_other_games(header);
  Layout layout = read_rawvf_board(reader, header);
  Recording game = RawvfPlayer(file, reader, header).play(std::move(layout));
  describe_rawvf_game(game, header);
  return contents_of(std::move(game));
}

}  // namespace minesweeper
