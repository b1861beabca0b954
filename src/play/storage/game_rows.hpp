#pragma once
// A game as rows of the database. It is inserted when its first square opens, and each later save appends only the new
// steps. A save that finds more steps than it left has been overtaken by another terminal, and forks the game: it
// inserts its own steps as a new one. All of these throw sqlite::Error.

#include <cstdint>
#include <vector>

#include "play/model/game.hpp"
#include "support/sqlite/sqlite.hpp"

namespace minesweeper::play {

/// An `unplayed` game has only the start that was opened for the player. It is kept because its board has been seen.
enum class Status { unplayed, unfinished, won, lost, given_up };
constexpr auto names_of(Status) { return text::names("unplayed", "unfinished", "won", "lost", "given-up"); }

/// Never `given_up`.
Status status_of(const Game& game);

/// What the database holds of a game.
struct Entry {
  /// 0 until it is saved.
  std::int64_t id = 0;
  std::int64_t steps = 0;
  /// Another game had its layout or its seed.
  bool seen = false;
  /// Perhaps in another terminal.
  bool helped = false;
};

struct StoredGame {
  Record record;
  Status status = Status::unfinished;
  Entry entry{};
};

/// Call it within a transaction. Returns the entry for the next save.
Entry save_game(sqlite::Database& database, const Record& record, Status status, const Entry& entry);

/// Throws BadRow for rows that make no game.
StoredGame load_game(sqlite::Database& database, std::int64_t id);
/// Their ids, from the one that was saved last.
sqlite::Statement unfinished_games(sqlite::Database& database);

/// Whether the games of `unfinished-games.json` are in the database.
bool has_imported(sqlite::Database& database);
/// Brings them in, unless another program just has.
void import_games(sqlite::Database& database, const std::vector<Record>& games);

}  // namespace minesweeper::play
