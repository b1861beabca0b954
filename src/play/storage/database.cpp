#include "play/storage/database.hpp"

#include <filesystem>
#include <utility>

#include "play/platform.hpp"
#include "play/storage/documents.hpp"

namespace minesweeper::play {
namespace {

constexpr int schema_version = 1;
/// "MINE"
constexpr int application_id = 0x4d494e45;

// A layout has a table of its own, so that a move never writes it again.
constexpr const char* schema = R"(
CREATE TABLE layouts (
  id INTEGER PRIMARY KEY,
  height INTEGER NOT NULL, width INTEGER NOT NULL, mines INTEGER NOT NULL, bits BLOB NOT NULL,
  UNIQUE (height, width, bits));

CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  layout INTEGER NOT NULL REFERENCES layouts,
  first_click TEXT NOT NULL, no_guess INTEGER NOT NULL, flags_win INTEGER NOT NULL,
  source TEXT NOT NULL, seed TEXT NOT NULL, start_row INTEGER, start_column INTEGER,
  played_at INTEGER, practice INTEGER NOT NULL, seen INTEGER NOT NULL, helped INTEGER NOT NULL DEFAULT 0,
  status TEXT NOT NULL DEFAULT 'unplayed', time_ms INTEGER NOT NULL DEFAULT 0,
  steps INTEGER NOT NULL DEFAULT 0, recency INTEGER NOT NULL DEFAULT 0);
CREATE INDEX games_by_layout ON games (layout);
CREATE INDEX games_by_seed ON games (seed);
CREATE INDEX games_by_date ON games (played_at);
CREATE INDEX games_by_status ON games (status, recency);

CREATE TABLE steps (
  game INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL,
  action TEXT NOT NULL, square_row INTEGER NOT NULL, square_column INTEGER NOT NULL,
  time_ms INTEGER NOT NULL, effect TEXT NOT NULL,
  PRIMARY KEY (game, number)) WITHOUT ROWID;

CREATE TABLE imports (file TEXT PRIMARY KEY);

CREATE TABLE attempts (
  id INTEGER PRIMARY KEY,
  puzzle INTEGER NOT NULL, answered_at INTEGER NOT NULL, solved INTEGER NOT NULL,
  pattern TEXT, position TEXT, mines INTEGER);
)";

void expect_our_schema(std::int64_t application, std::int64_t version) {
  if (application != application_id) {
    throw sqlite::Error(sqlite::Fault::damaged, "it is the database of another program");
  }
  if (version > schema_version) {
    throw NewerVersion();
  }
}

/// False for an empty database. It takes one statement, as another program may be making the tables.
bool has_schema(sqlite::Database& database) {
  constexpr const char* sql =
      "SELECT application_id, user_version FROM sqlite_master, pragma_application_id, pragma_user_version LIMIT 1";
  sqlite::Statement marks = database.query(sql);
  if (!marks.next()) {
    return false;
  }
  expect_our_schema(marks.integer(0), marks.integer(1));
  return true;
}

void make_schema(sqlite::Database& database) {
  sqlite::Transaction transaction(database);
  if (!has_schema(database)) {
    database.execute(schema);
    database.execute("PRAGMA application_id = " + std::to_string(application_id));
    database.execute("PRAGMA user_version = " + std::to_string(schema_version));
  }
  transaction.commit();
}

}  // namespace

sqlite::Database open_database(const std::string& path, Millis patience) {
  make_folders_for(path);
  sqlite::Database database(path, sqlite::IfMissing::create);
  database.set_patience(patience);
  // This comes first, so that a file which is not ours to change stays as it is.
  const bool is_ready = has_schema(database);
  database.use_write_ahead_log();
  if (!is_ready) {
    make_schema(database);
  }
  return database;
}

std::optional<sqlite::Database> open_database_to_read(const std::string& path, Millis patience) {
  if (!std::filesystem::exists(path)) {
    return std::nullopt;
  }
  sqlite::Database database(path, sqlite::IfMissing::fail);
  database.set_patience(patience);
  database.execute("PRAGMA query_only = ON");
  return has_schema(database) ? std::optional(std::move(database)) : std::nullopt;
}

}  // namespace minesweeper::play
