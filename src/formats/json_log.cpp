#include "formats/json_log.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "formats/rows.hpp"

namespace minesweeper {
namespace {

/// A move as the log has it. It is checked once the log's last line has given the layout.
struct LoggedMove {
  Move move;
  std::size_t opened_count = 0;
  std::size_t line = 0;
};

/// One line of a log, whose values are read with their kinds checked.
class LogLine {
 public:
  explicit LogLine(const TextReader& text)
      : object_(nlohmann::json::parse(text.line(), nullptr, false)), fault_(text.fault()) {
    fault_.unless(object_.is_object(), "this line is not a whole JSON object");
  }

  [[nodiscard]] const FileFault& fault() const { return fault_; }

  /// Empty where the key is missing, or no text.
  [[nodiscard]] std::string text(const char* key) const { return text_of(value(key)); }

  [[nodiscard]] LoggedMove move() const {
    constexpr std::array<std::string_view, 4> actions{"open", "flag", "unflag", "chord"};
    const auto* const action = std::ranges::find(actions, text("action"));
    fault_.unless(action != actions.end(), "a move's action is open, flag, unflag or chord");
    LoggedMove logged{{static_cast<Action>(action - actions.begin()), {}}, value("opened").size(), fault_.place.line};
    for (const nlohmann::json& square : list("squares")) {
      logged.move.squares.push_back(square_of(square));
    }
    return logged;
  }

  [[nodiscard]] Field field() const {
    Rows rows;
    for (const nlohmann::json& row : list("layout")) {
      append_row(rows, text_of(row), fault_);
      fault_.unless(rows.back().find_first_not_of("*.") == std::string::npos, "a layout's rows hold only * and .");
    }
    Field field{layout_from(rows)};
    if (!value("start").is_null()) {
      field.start = fault_.square(field.layout.size(), square_of(value("start")));
    }
    return field;
  }

 private:
  static std::string text_of(const nlohmann::json& value) { return value.is_string() ? value.get<std::string>() : ""; }

  static bool is_coordinate(const nlohmann::json& value) {
    return value.is_number_unsigned() && value.get<std::uint64_t>() < longest_side;
  }

  [[nodiscard]] const nlohmann::json& value(const char* key) const {
    static const nlohmann::json missing;
    return object_.contains(key) ? object_.at(key) : missing;
  }

  [[nodiscard]] const nlohmann::json& list(const char* key) const {
    fault_.unless(value(key).is_array() && !value(key).empty(), std::string("this line needs a list of its ") + key);
    return value(key);
  }

  [[nodiscard]] Square square_of(const nlohmann::json& pair) const {
    fault_.unless(pair.is_array() && pair.size() == 2 && std::all_of(pair.begin(), pair.end(), is_coordinate),
                  "a square is [row, column]");
    return {pair.front().get<int>(), pair.back().get<int>()};
  }

  nlohmann::json object_;
  FileFault fault_;
};

/// A log's moves under one flood rule, a square at a time, up to the first that opens something else than it says.
class LogReplay {
 public:
  LogReplay(const Layout& layout, FloodRule rule, const std::vector<LoggedMove>& moves)
      : board_(layout, rule), game_{layout, rule} {
    const auto wrong = std::ranges::find_if_not(moves, [this](const LoggedMove& logged) { return repeats(logged); });
    false_line_ = wrong == moves.end() ? 0 : wrong->line;
    game_.clicks = a_click_a_move(game_.moves);
  }

  /// 0 if every move agrees.
  [[nodiscard]] std::size_t false_line() const { return false_line_; }
  [[nodiscard]] const Recording& game() const { return game_; }

 private:
  bool repeats(const LoggedMove& logged) {
    const int before = board_.view().open_count();
    for (const Square square : logged.move.squares) {
      play({logged.move.action, square, 0, logged.line});
    }
    return std::cmp_equal(board_.view().open_count() - before, logged.opened_count);
  }

  /// A flood may have opened a later square of the same move.
  void play(const RecordedMove& move) {
    if (move.action != Action::open || board_.view().is_covered(move.square)) {
      board_.apply(move.move());
      game_.moves.push_back(move);
    }
  }

  Board board_;
  Recording game_;
  std::size_t false_line_ = 0;
};

FileFault at_line(FileFault fault, std::size_t line) {
  fault.place.line = line;
  return fault;
}

void check_logged_squares(const std::vector<LoggedMove>& moves, Size size, const FileFault& fault) {
  for (const LoggedMove& logged : moves) {
    for (const Square square : logged.move.squares) {
      static_cast<void>(at_line(fault, logged.line).square(size, square));
    }
  }
}

/// A log does not name its flood rule, but shows it in what each move opened.
Recording logged_game(const Layout& layout, const std::vector<LoggedMove>& moves, const FileFault& fault) {
  check_logged_squares(moves, layout.size(), fault);
  const LogReplay usual(layout, FloodRule::lifts_flags, moves);
  if (usual.false_line() == 0) {
    return usual.game();
  }
  const LogReplay ranked(layout, FloodRule::stops_at_flags, moves);
  at_line(fault, std::max(usual.false_line(), ranked.false_line()))
      .unless(ranked.false_line() == 0, "this move does not open what the log says, on the layout of its last line");
  return ranked.game();
}

class LogReader {
 public:
  FileContents read(const io::File& file) {
    TextReader text(file, Format::log);
    for (text.skip_to(is_json_line); !text.at_end(); text.advance()) {
      read_line(LogLine(text));
    }
    text.fault().unless(!in_game_ && !contents_.fields.empty(), "the log ends before the line with the layout");
    return std::move(contents_);
  }

 private:
  void read_line(const LogLine& line) {
    const std::string event = line.text("event");
    if (event.empty()) {
      contents_.add(line.field(), line.fault());
    } else if (event == "start") {
      line.fault().unless(!std::exchange(in_game_, true), "a game starts before the one above it has ended");
    } else {
      read_game_event(event, line);
    }
  }

  void read_game_event(const std::string& event, const LogLine& line) {
    line.fault().unless(in_game_, "this event comes before the start of a game");
    if (event == "move") {
      moves_.push_back(line.move());
    } else if (event == "end") {
      contents_.add(logged_game(line.field().layout, std::exchange(moves_, {}), line.fault()));
      in_game_ = false;
    }
  }

  FileContents contents_;
  std::vector<LoggedMove> moves_;
  bool in_game_ = false;
};

}  // namespace

bool is_json_line(std::string_view line) { return line.starts_with('{'); }

FileContents read_json_log(const io::File& file) { return LogReader().read(file); }

}  // namespace minesweeper
