#include "play/storage/storage.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "formats/files.hpp"
#include "play/model/replay.hpp"
#include "play/words/phrases.hpp"
#include "support/io/printable.hpp"

namespace minesweeper::play {
namespace {

using Records = std::vector<Record>;

/// A file is there, but cannot be used.
struct Unreadable : std::exception {
  explicit Unreadable(Text cause) : message(std::move(cause)) {}

  Text message;
};

template <typename Value>
Value read_if_there(const std::optional<std::string>& document) {
  Value value{};
  if (document) {
    read_document(*document, value);
  }
  return value;
}

Text damage_text(StoredFile file, const std::string& path, const std::exception& error) {
  const auto* const syntax = dynamic_cast<const SyntaxError*>(&error);
  const std::string line = syntax == nullptr ? "" : ':' + std::to_string(syntax->line);
  const Phrase& phrase = file == StoredFile::unfinished_games ? say::damaged_old_file : say::damaged_file;
  return phrase(path + line, io::printable(error.what()));
}

/// Enters the time if it is the best for its rules. Returns the best time before it, if there was one.
std::optional<Millis> enter(BestTimes& times, const BestTime& time) {
  const auto entry = std::ranges::find(times, time.rules, &BestTime::rules);
  if (entry == times.end()) {
    const auto mines_of = [](const BestTime& best) { return best.rules.level.mines; };
    times.insert(std::ranges::upper_bound(times, mines_of(time), {}, mines_of), time);
    return std::nullopt;
  }
  const Millis before = entry->time;
  if (time.time < before) {
    *entry = time;
  }
  return before;
}

}  // namespace

template <typename Value>
Value Storage::read(StoredFile file) const {
  const std::string path = io::printable(platform_.path_of(file));
  try {
    return read_if_there<Value>(platform_.read(file));
  } catch (const NewerVersion&) {
    throw Unreadable(say::newer_file(path));
  } catch (const std::exception& error) {
    throw Unreadable(damage_text(file, path, error));
  }
}

template <typename Value>
Value Storage::load(StoredFile file) {
  try {
    return read<Value>(file);
  } catch (const Unreadable& error) {
    problems_.push_back(error.message);
    return {};
  }
}

// The file is read again under the platform's lock, as another game may have written it since.
template <typename Value>
void Storage::update(StoredFile file, const std::function<void(Value&)>& change) {
  write(file, [&] {
    auto value = read<Value>(file);
    change(value);
    return document_of(value);
  });
}

void Storage::write(StoredFile file, const std::function<std::string()>& content) {
  const std::string path = io::printable(platform_.path_of(file));
  try {
    platform_.write(file, content);
  } catch (const Unreadable& error) {
    problems_.push_back(error.message);
  } catch (const std::system_error& error) {
    problems_.push_back(say::cannot_save(path, error.code().message()));
    has_failed_ = true;
  }
}

Settings Storage::settings() { return load<Settings>(StoredFile::settings); }

void Storage::save(const Settings& settings) {
  update<Settings>(StoredFile::settings, [&](Settings& stored) { stored = settings; });
}

BestTimes Storage::best_times() { return load<BestTimes>(StoredFile::best_times); }

std::optional<Millis> Storage::save(const BestTime& time) {
  std::optional<Millis> before;
  update<BestTimes>(StoredFile::best_times, [&](BestTimes& times) { before = enter(times, time); });
  return before;
}

// The file is read before the database is locked, so that a program which starts meanwhile need not wait for that.
void Storage::import_old_games() {
  const auto bring_in = [this](sqlite::Database& database) {
    const Records games = has_imported(database) ? Records() : load<Records>(StoredFile::unfinished_games);
    if (!games.empty()) {
      import_games(database, games);
    }
  };
  games_.use(bring_in);
}

void Storage::save_replay(const Game& game) {
  write(StoredFile::last_game, [&] { return write_game(replay_of(game), Format::rawvf); });
}

}  // namespace minesweeper::play
