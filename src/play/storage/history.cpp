#include "play/storage/history.hpp"

#include <utility>

#include "play/model/replay.hpp"
#include "play/storage/database.hpp"
#include "play/storage/documents.hpp"
#include "play/words/phrases.hpp"
#include "support/io/errors.hpp"
#include "support/io/printable.hpp"

namespace minesweeper::play {
namespace {

KeptGame kept_game(StoredGame stored, std::size_t number) {
  const Game game(std::move(stored.record));
  const Record& record = game.record();
  const Text name = say::kept_game(std::to_string(number), title_of(record), origin_of(record));
  return {recording_of(game), name, stored.status, record.helped, record.seen, record.practice};
}

[[noreturn]] void refuse_database(const std::string& path, const sqlite::Error& error) {
  if (error.fault() == sqlite::Fault::damaged) {
    throw io::InputError({path}, error.what());
  }
  throw std::runtime_error(path + ": " + error.what());
}

}  // namespace

History::History(const Platform& platform, const Warn& warn) : path_(platform.path_of(StoredFile::database)) {
  if (!list_games()) {
    read_old_file(platform, warn);
  }
}

std::optional<KeptGame> History::read(std::size_t index, const Warn& warn) {
  try {
    return kept_game(load(index), index + 1);
  } catch (const sqlite::Error& error) {
    warn(io::printable(path_ + ": game " + std::to_string(index + 1) + " is skipped: " + error.what()));
  }
  return std::nullopt;
}

bool History::list_games() {
  try {
    return list_rows();
  } catch (const NewerVersion& error) {
    throw io::InputError({path_}, error.what());
  } catch (const sqlite::Error& error) {
    refuse_database(path_, error);
  }
}

// One transaction lasts for all the reads, so that a move or an import that comes meanwhile does not show.
bool History::list_rows() {
  constexpr Millis patience{2000};
  database_ = open_database_to_read(path_, patience);
  if (!database_) {
    return false;
  }
  sqlite::Database& database = *database_;
  database.execute("BEGIN");
  sqlite::Statement row = database.query("SELECT id FROM games WHERE status <> 'unplayed' ORDER BY played_at, id");
  while (row.next()) {
    ids_.push_back(row.integer(0));
  }
  return has_imported(database);
}

void History::read_old_file(const Platform& platform, const Warn& warn) {
  try {
    if (const std::optional<std::string> document = platform.read(StoredFile::unfinished_games)) {
      read_document(*document, old_games_);
    }
  } catch (const std::exception& error) {
    warn(io::printable(platform.path_of(StoredFile::unfinished_games) + ": " + error.what()));
  }
}

StoredGame History::load(std::size_t index) {
  if (index < old_games_.size()) {
    return {old_games_[index]};
  }
  const std::scoped_lock lock(mutex_);
  return load_game(database_.value(), ids_.at(index - old_games_.size()));
}

}  // namespace minesweeper::play
