#pragma once
// The database's schema, which docs/play.md describes, and the ways to open it.

#include <string>

#include "play/model/record.hpp"
#include "support/sqlite/sqlite.hpp"

namespace minesweeper::play {

/// The database is sound, but a row holds what no game or puzzle could.
struct BadRow : sqlite::Error {
  explicit BadRow(const std::string& cause) : Error(sqlite::Fault::damaged, cause) {}
};

// Each throws sqlite::Error, NewerVersion or std::system_error, and has then changed nothing that was stored.

/// Makes the file and its tables where they are missing.
sqlite::Database open_database(const std::string& path, Millis patience);
/// Nothing if there is no database yet.
std::optional<sqlite::Database> open_database_to_read(const std::string& path, Millis patience);

}  // namespace minesweeper::play
