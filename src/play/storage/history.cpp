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

class HistoryReader {
 public:
  HistoryReader(const Platform& platform, const std::function<void(const KeptGame&)>& visit,
                const std::function<void(const std::string&)>& warn)
      : platform_(platform), visit_(visit), warn_(warn) {}

  void read() {
    constexpr Millis patience{2000};
    std::optional<sqlite::Database> database = open_database_to_read(platform_.path_of(StoredFile::database), patience);
    if (database) {
      read_all(*database);
    } else {
      read_old_file();
    }
  }

 private:
  // One transaction, so that an import which ends meanwhile shows no game twice.
  void read_all(sqlite::Database& database) {
    database.execute("BEGIN");
    if (!has_imported(database)) {
      read_old_file();
    }
    sqlite::Statement row = database.query("SELECT id FROM games WHERE status <> 'unplayed' ORDER BY played_at, id");
    while (row.next()) {
      read_row(database, row.integer(0));
    }
  }

  void read_row(sqlite::Database& database, std::int64_t id) {
    ++count_;
    try {
      StoredGame game = load_game(database, id);
      offer(std::move(game.record), game.status);
    } catch (const sqlite::Error& error) {
      complain(StoredFile::database, "game " + std::to_string(count_) + " is skipped: " + error.what());
    }
  }

  void read_old_file() {
    for (Record& record : old_games()) {
      ++count_;
      offer(std::move(record), Status::unfinished);
    }
  }

  std::vector<Record> old_games() {
    std::vector<Record> games;
    try {
      if (const std::optional<std::string> document = platform_.read(StoredFile::unfinished_games)) {
        read_document(*document, games);
      }
    } catch (const std::exception& error) {
      complain(StoredFile::unfinished_games, error.what());
    }
    return games;
  }

  void offer(Record taken, Status status) {
    const Game game(std::move(taken));
    const Record& record = game.record();
    const Text name = say::kept_game(count_, title_of(record), origin_of(record));
    visit_({recording_of(game), name, status, record.helped, record.seen, record.practice});
  }

  void complain(StoredFile file, const std::string& cause) {
    warn_(io::printable(platform_.path_of(file) + ": " + cause));
  }

  const Platform& platform_;
  const std::function<void(const KeptGame&)>& visit_;
  const std::function<void(const std::string&)>& warn_;
  int count_ = 0;
};

[[noreturn]] void refuse_database(const std::string& path, const sqlite::Error& error) {
  if (error.fault() == sqlite::Fault::damaged) {
    throw io::InputError({path}, error.what());
  }
  throw std::runtime_error(path + ": " + error.what());
}

}  // namespace

void for_each_kept_game(const Platform& platform, const std::function<void(const KeptGame&)>& visit,
                        const std::function<void(const std::string&)>& warn) {
  const std::string path = platform.path_of(StoredFile::database);
  try {
    HistoryReader(platform, visit, warn).read();
  } catch (const NewerVersion& error) {
    throw io::InputError({path}, error.what());
  } catch (const sqlite::Error& error) {
    refuse_database(path, error);
  }
}

}  // namespace minesweeper::play
