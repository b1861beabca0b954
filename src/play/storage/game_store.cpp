#include "play/storage/game_store.hpp"

#include <filesystem>
#include <map>
#include <system_error>

#include "play/storage/database.hpp"
#include "play/storage/documents.hpp"
#include "play/words/phrases.hpp"
#include "support/io/printable.hpp"

namespace minesweeper::play {
namespace {

Text put_off_text(const std::string& path, const Text& cause) {
  return joined({say::cannot_save(io::printable(path), cause), say::will_save_later()});
}

Text problem_text(const std::string& path, const sqlite::Error& error) {
  using sqlite::Fault;
  static const std::map<Fault, Phrase> causes{
      {Fault::locked, say::is_locked}, {Fault::read_only, say::is_read_only}, {Fault::full, say::disk_is_full}};
  const Text cause = causes.contains(error.fault()) ? causes.at(error.fault())() : text_of(io::printable(error.what()));
  return error.fault() == Fault::damaged ? say::damaged_file(io::printable(path), cause) : put_off_text(path, cause);
}

Entry save_whole(sqlite::Database& database, const Record& record, Status status, const Entry& entry) {
  sqlite::Transaction transaction(database);
  const Entry saved = save_game(database, record, status, entry);
  transaction.commit();
  return saved;
}

}  // namespace

bool GameStore::use(const std::function<void(sqlite::Database&)>& work) {
  try {
    attempt(work);
  } catch (const NewerVersion&) {
    fail(say::newer_file(io::printable(path_)), false);
  } catch (const std::system_error& error) {
    fail(put_off_text(path_, text_of(error.code().message())), true);
  }
  return problem_.empty();
}

std::optional<StoredGame> GameStore::unfinished_game() {
  std::optional<StoredGame> game;
  const auto find = [&](sqlite::Database& database) {
    for (sqlite::Statement row = unfinished_games(database); !game && row.next();) {
      skipping_a_bad_row([&] { game = load_game(database, row.integer(0)); });
    }
  };
  use(find);
  return game;
}

bool GameStore::save(const Record& record, Status status, Entry& entry) {
  const auto save_all = [&](sqlite::Database& database) {
    save_waiting_games(database);
    entry = save_whole(database, record, status, entry);
  };
  const bool is_saved = catch_up(save_all);
  if (damage_) {
    entry = {};
  }
  return is_saved;
}

void GameStore::put_away(const Record& record, Status status, Entry entry) {
  if (!save(record, status, entry)) {
    waiting_.push_back({record, status, entry});
  }
}

void GameStore::remind() {
  if (!problem_.empty()) {
    problems_.push_back(problem_);
  }
}

bool GameStore::close() {
  patience_ = long_patience;
  const auto save_all = [this](sqlite::Database& database) { save_waiting_games(database); };
  const bool is_whole = waiting_.empty() || catch_up(save_all);
  database_.reset();
  if (is_whole) {
    return true;
  }
  problems_.push_back(say::games_not_saved(static_cast<int>(waiting_.size())));
  return !is_the_systems_problem_;
}

bool GameStore::catch_up(const std::function<void(sqlite::Database&)>& save_all) {
  const bool was_behind = !problem_.empty();
  const bool is_saved = use(save_all);
  if (was_behind && is_saved) {
    problems_.push_back(say::saved_again(io::printable(path_)));
  }
  return is_saved;
}

void GameStore::save_waiting_games(sqlite::Database& database) {
  while (!waiting_.empty()) {
    const StoredGame& game = waiting_.front();
    save_whole(database, game.record, game.status, game.entry);
    waiting_.erase(waiting_.begin());
  }
}

void GameStore::attempt(const std::function<void(sqlite::Database&)>& work) {
  try {
    sqlite::Database& database = database_ ? *database_ : open();
    database.set_patience(patience_);
    skipping_a_bad_row([&work, &database] { work(database); });
    problem_ = {};
    patience_ = short_patience;
  } catch (const sqlite::Error& error) {
    fail(error);
  }
}

sqlite::Database& GameStore::open() {
  if (damage_ && std::filesystem::exists(path_)) {
    throw sqlite::Error(sqlite::Fault::damaged, *damage_);
  }
  damage_.reset();
  return database_.emplace(open_database(path_, patience_));
}

void GameStore::skipping_a_bad_row(const std::function<void()>& work) {
  try {
    work();
  } catch (const BadRow& error) {
    problems_.push_back(say::damaged_part(io::printable(path_), error.what()));
  }
}

// The next database will hold nothing of the games that wait.
void GameStore::abandon_database(const sqlite::Error& damage) {
  if (std::exchange(database_, std::nullopt)) {
    damage_ = damage.what();
    for (StoredGame& game : waiting_) {
      game.entry = {};
    }
  }
}

void GameStore::fail(const sqlite::Error& error) {
  if (error.fault() == sqlite::Fault::damaged) {
    abandon_database(error);
  } else if (error.fault() == sqlite::Fault::read_only) {
    // A file that was opened as read-only stays so until it is opened again.
    database_.reset();
  }
  fail(problem_text(path_, error), error.fault() != sqlite::Fault::damaged);
}

void GameStore::fail(const Text& problem, bool is_the_systems) {
  if (std::exchange(problem_, problem) != problem) {
    problems_.push_back(problem);
  }
  is_the_systems_problem_ = is_the_systems;
  patience_ = {};
}

}  // namespace minesweeper::play
