#include "play/storage/game_rows.hpp"

#include <climits>
#include <iterator>
#include <string>

#include "domain/names.hpp"
#include "play/storage/database.hpp"
#include "support/text/numbers.hpp"

namespace minesweeper::play {
namespace {

using sqlite::Database;
using sqlite::Statement;
using sqlite::Value;

constexpr const char* imported_file = "unfinished-games.json";

// Writing.

std::size_t bytes_for(Size size) { return (size.area() + CHAR_BIT - 1) / CHAR_BIT; }

/// A bit a square, in reading order, from the lowest bit of the first byte.
struct Bit {
  Bit(Square square, Size size)
      : byte((square.row * size.columns + square.column) / CHAR_BIT),
        mask(1U << ((square.row * size.columns + square.column) % CHAR_BIT)) {}

  std::size_t byte;
  std::uint8_t mask;
};

sqlite::Blob bits_of(const Layout& layout) {
  sqlite::Blob bits(bytes_for(layout.size()));
  for (const Square mine : layout.mines()) {
    const Bit bit(mine, layout.size());
    bits.at(bit.byte) |= bit.mask;
  }
  return bits;
}

std::int64_t save_layout(Database& database, const Layout& layout) {
  constexpr const char* insert = "INSERT OR IGNORE INTO layouts (height, width, mines, bits) VALUES (?, ?, ?, ?)";
  constexpr const char* select = "SELECT id FROM layouts WHERE height = ? AND width = ? AND bits = ?";
  const sqlite::Blob bits = bits_of(layout);
  const auto [rows, columns] = layout.size();
  database.run(insert, rows, columns, layout.mine_count(), bits);
  return database.integer(select, rows, columns, bits);
}

/// The other games on the board of game ?1. Another first click gives a seed another layout, but one that shares many
/// of its mines.
constexpr const char* same_board = R"((
  SELECT other.id FROM games AS game CROSS JOIN games AS other USING (layout) WHERE game.id = ?1 AND other.id <> ?1
  UNION ALL
  SELECT other.id FROM games AS game CROSS JOIN games AS other USING (seed)
    CROSS JOIN layouts AS ours ON ours.id = game.layout CROSS JOIN layouts AS theirs ON theirs.id = other.layout
  WHERE game.id = ?1 AND other.id <> ?1 AND game.source <> 'file' AND other.source <> 'file'
    AND (ours.height, ours.width, ours.mines) = (theirs.height, theirs.width, theirs.mines)))";

void note_if_seen(Database& database, std::int64_t id) {
  database.run(std::string("UPDATE games SET seen = 1 WHERE id = ?1 AND EXISTS ") + same_board, id);
}

/// What this game uncovers is known in those that could still be played to their end.
void give_board_away(Database& database, std::int64_t id) {
  // The + keeps SQLite from going through all the unfinished games.
  const std::string sql =
      "UPDATE games SET seen = 1 WHERE NOT seen AND +status IN ('unplayed', 'unfinished') AND id IN ";
  database.run(sql + same_board, id);
}

Value start_part(const Record& record, int Square::*part) {
  return record.start ? Value((*record.start).*part) : Value();
}

Value date_value(const Record& record) {
  return record.played_at ? Value(record.played_at->time_since_epoch().count()) : Value();
}

Entry insert_game(Database& database, const Record& record) {
  static const std::string sql = R"(
    INSERT INTO games (layout, first_click, no_guess, flags_win, source, seed, start_row, start_column, played_at,
                       practice, seen) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))";
  const std::int64_t layout = save_layout(database, record.layout.value());
  const Rules& rules = record.rules;
  database.run(sql, layout, text::name_of(rules.first_click), rules.no_guess, rules.flags_win,
               text::name_of(record.source), std::to_string(record.seed), start_part(record, &Square::row),
               start_part(record, &Square::column), date_value(record), record.practice, record.seen);
  const Entry entry{.id = database.last_id()};
  note_if_seen(database, entry.id);
  return entry;
}

void append_steps(Database& database, const Record& record, const Entry& entry) {
  Statement insert = database.query("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)");
  for (std::int64_t number = entry.steps; number < std::ssize(record.steps); ++number) {
    const Step& step = record.steps[number];
    const std::string action = text::name_of(step.action);
    const std::string effect = text::name_of(step.effect);
    insert.bind(entry.id, number, action, step.square.row, step.square.column, step.at.count(), effect);
    insert.next();
  }
}

Entry update_game(Database& database, const Record& record, Status status, const Entry& entry) {
  constexpr const char* sql = R"(
    UPDATE games SET status = ?, time_ms = ?, helped = helped OR ?, steps = ?,
      recency = 1 + coalesce((SELECT max(recency) FROM games WHERE status = 'unfinished'), 0) WHERE id = ?)";
  const std::int64_t steps = std::ssize(record.steps);
  append_steps(database, record, entry);
  database.run(sql, text::name_of(status), record.time.count(), record.helped, steps, entry.id);
  if (status != Status::unplayed && steps > entry.steps) {
    give_board_away(database, entry.id);
  }
  Statement marks = database.query("SELECT seen, helped FROM games WHERE id = ?", entry.id);
  marks.next();
  return {entry.id, steps, marks.integer(0) != 0, marks.integer(1) != 0};
}

Entry save_again(Database& database, const Record& record, Status status, const Entry& entry) {
  if (database.integer("SELECT steps FROM games WHERE id = ?", entry.id) == entry.steps) {
    return update_game(database, record, status, entry);
  }
  const bool has_moved = std::ssize(record.steps) > entry.steps;
  return has_moved ? update_game(database, record, status, insert_game(database, record)) : entry;
}

// Reading.

void require(bool holds, const std::string& part) {
  if (!holds) {
    throw BadRow("a game has a bad " + part);
  }
}

/// Reads the columns of a row in turn, and checks each.
class Columns {
 public:
  explicit Columns(const Statement& row) : row_(row) {}

  std::int64_t number(std::int64_t most) {
    const std::int64_t value = row_.integer(next_++);
    require(value >= 0 && value <= most, "number");
    return value;
  }
  bool flag() { return number(1) == 1; }
  Millis time() { return Millis(number(longest_time.count())); }
  Size size() { return {side(), side()}; }
  Square square(Size size) { return {index_below(size.rows), index_below(size.columns)}; }

  template <text::Named Enum>
  Enum name() {
    const std::optional<Enum> value = text::named<Enum>(row_.text(next_++));
    require(value.has_value(), "name");
    return *value;
  }

  std::uint64_t seed() {
    const std::optional<std::uint64_t> value = text::parse_unsigned(row_.text(next_++));
    require(value.has_value(), "seed");
    return *value;
  }

  Layout layout(Size size) {
    const sqlite::Blob bits = row_.blob(next_++);
    require(bits.size() == bytes_for(size), "layout");
    std::vector<Square> mines = squares_of(size);
    std::erase_if(mines, [&](Square square) { return (bits[Bit(square, size).byte] & Bit(square, size).mask) == 0; });
    return Layout(size, mines);
  }

  std::optional<Square> start(Size size) {
    const bool is_missing = row_.is_null(next_);
    const Square value = square(size);
    return is_missing ? std::nullopt : std::optional(value);
  }

  std::optional<std::chrono::sys_seconds> date() {
    const bool is_missing = row_.is_null(next_);
    const std::chrono::sys_seconds value(std::chrono::seconds(row_.integer(next_++)));
    return is_missing ? std::nullopt : std::optional(value);
  }

 private:
  int side() {
    const auto length = static_cast<int>(number(longest_side));
    require(length > 0, "size");
    return length;
  }
  int index_below(int count) { return static_cast<int>(number(count - 1)); }

  const Statement& row_;
  int next_ = 0;
};

Record read_game(Columns& columns) {
  const Size size = columns.size();
  Record record;
  const int mines = record.layout.emplace(columns.layout(size)).mine_count();
  record.rules = {{size, mines}, columns.name<FirstClick>(), columns.flag(), columns.flag()};
  record.source = columns.name<Source>();
  record.seed = columns.seed();
  record.start = columns.start(size);
  record.played_at = columns.date();
  record.practice = columns.flag();
  record.seen = columns.flag();
  record.helped = columns.flag();
  record.time = columns.time();
  return record;
}

std::vector<Step> load_steps(Database& database, std::int64_t id, Size size) {
  constexpr const char* sql =
      "SELECT action, square_row, square_column, time_ms, effect FROM steps WHERE game = ? ORDER BY number";
  std::vector<Step> steps;
  for (Statement row = database.query(sql, id); row.next();) {
    Columns columns(row);
    steps.push_back({columns.name<Action>(), columns.square(size), columns.time(), columns.name<Effect>()});
  }
  return steps;
}

Status status_in_play(const Game& game) { return game.is_running() ? Status::unfinished : Status::unplayed; }

}  // namespace

Status status_of(const Game& game) {
  if (!game.is_over()) {
    return status_in_play(game);
  }
  return game.result() == Result::won ? Status::won : Status::lost;
}

Entry save_game(Database& database, const Record& record, Status status, const Entry& entry) {
  return entry.id == 0 ? update_game(database, record, status, insert_game(database, record))
                       : save_again(database, record, status, entry);
}

// While `row` is open, all reads see one state of the database, whatever other programs write.
StoredGame load_game(Database& database, std::int64_t id) {
  constexpr const char* sql = R"(
    SELECT height, width, bits, first_click, no_guess, flags_win, source, seed, start_row, start_column, played_at,
           practice, seen, helped, time_ms, status, steps
    FROM games JOIN layouts ON layouts.id = layout WHERE games.id = ?)";
  Statement row = database.query(sql, id);
  require(row.next(), "layout");
  Columns columns(row);
  StoredGame game{read_game(columns)};
  game.status = columns.name<Status>();
  game.entry = {id, columns.number(INT64_MAX), game.record.seen, game.record.helped};
  game.record.steps = load_steps(database, id, game.record.rules.level.size);
  require(game.entry.steps > 0 && std::ssize(game.record.steps) == game.entry.steps, "count of steps");
  return game;
}

Statement unfinished_games(Database& database) {
  return database.query("SELECT id FROM games WHERE status = 'unfinished' ORDER BY recency DESC");
}

bool has_imported(Database& database) {
  return database.integer("SELECT count(*) FROM imports WHERE file = ?", std::string(imported_file)) > 0;
}

void import_games(Database& database, const std::vector<Record>& games) {
  sqlite::Transaction transaction(database);
  if (!has_imported(database)) {
    for (const Record& game : games) {
      save_game(database, game, Status::unfinished, {});
    }
    database.run("INSERT INTO imports VALUES (?)", std::string(imported_file));
  }
  transaction.commit();
}

}  // namespace minesweeper::play
