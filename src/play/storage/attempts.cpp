#include "play/storage/attempts.hpp"

#include <cstdint>

#include "play/storage/database.hpp"

namespace minesweeper::play {
namespace {

// A fresh puzzle is in no game, so a miss keeps its position.
void insert_attempt(sqlite::Database& database, const Attempt& attempt) {
  const Moment& moment = attempt.moment;
  database.run("INSERT INTO attempts (puzzle, answered_at, solved) VALUES (?, ?, ?)",
               static_cast<std::int64_t>(puzzle_id(moment)),
               static_cast<std::int64_t>(attempt.at.time_since_epoch().count()),
               static_cast<std::int64_t>(attempt.is_solved));
  if (!moment.mistake && !attempt.is_solved) {
    database.run("UPDATE attempts SET pattern = ?, position = ?, mines = ? WHERE id = ?", moment.skill.name(),
                 faces_of(moment.position), std::int64_t{moment.position.mine_count()}, database.last_id());
  }
}

Puzzle stored_puzzle(const sqlite::Statement& row) {
  const auto id = static_cast<std::uint64_t>(row.integer(0));
  const std::optional<Puzzle> puzzle =
      restore_pattern_puzzle({id, row.text(3), row.text(1), static_cast<int>(row.integer(2))});
  if (!puzzle) {
    throw BadRow("a puzzle's position is not what was stored");
  }
  return *puzzle;
}

bool step_to_a_due_puzzle(sqlite::Statement& row, const Standings& standings) {
  while (row.next()) {
    if (standings.of(static_cast<std::uint64_t>(row.integer(0))) == Standing::due) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool save_attempts(GameStore& store, const std::vector<Attempt>& attempts) {
  const std::function insert_all = [&attempts](sqlite::Database& database) {
    sqlite::Transaction transaction(database);
    for (const Attempt& attempt : attempts) {
      insert_attempt(database, attempt);
    }
    transaction.commit();
  };
  return store.use(insert_all);
}

Standings load_standings(GameStore& store) {
  Standings standings;
  const std::function read_all = [&standings](sqlite::Database& database) {
    sqlite::Statement row = database.query("SELECT puzzle, solved FROM attempts ORDER BY id");
    while (row.next()) {
      standings.note(static_cast<std::uint64_t>(row.integer(0)), row.integer(1) != 0);
    }
  };
  store.use(read_all);
  return standings;
}

std::vector<Puzzle> due_pattern_puzzles(GameStore& store, const std::string& pattern, std::size_t most) {
  const std::string sql =
      "SELECT puzzle, position, mines, pattern FROM attempts WHERE pattern = ? GROUP BY puzzle ORDER BY max(id)";
  const Standings standings = load_standings(store);
  std::vector<Puzzle> puzzles;
  const auto read_due = [&](sqlite::Database& database) {
    sqlite::Statement row = database.query(sql, pattern);
    while (puzzles.size() < most && step_to_a_due_puzzle(row, standings)) {
      puzzles.push_back(stored_puzzle(row));
    }
  };
  store.use(std::cref(read_due));
  return puzzles;
}

}  // namespace minesweeper::play
