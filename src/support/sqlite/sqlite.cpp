#include "support/sqlite/sqlite.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <filesystem>
#include <map>
#include <set>

namespace sqlite {
namespace {

Fault fault_of(int code) {
  // Our own statements are sound, so a plain error means that a table is not as it should be.
  static const std::map<int, Fault> faults{{SQLITE_ERROR, Fault::damaged},  {SQLITE_CORRUPT, Fault::damaged},
                                           {SQLITE_NOTADB, Fault::damaged}, {SQLITE_BUSY, Fault::locked},
                                           {SQLITE_FULL, Fault::full},      {SQLITE_READONLY, Fault::read_only}};
  return faults.contains(code) ? faults.at(code) : Fault::other;
}

/// SQLite keeps no system error from a commit that failed, so errno is asked too.
bool lacks_room(sqlite3* database) {
  static const std::set<int> causes{ENOSPC, EDQUOT, EFBIG};
  return causes.contains(errno) || causes.contains(sqlite3_system_errno(database));
}

/// SQLite calls it an I/O error if a quota or a limit is reached, or there is no room for the files of the log.
Fault fault_in(sqlite3* database, int code) {
  return code == SQLITE_IOERR && lacks_room(database) ? Fault::full : fault_of(code);
}

/// Opening a read-only database leaves read-only files beside it, which would bar writing once it is allowed again.
void make_log_writable(const std::string& path) {
  namespace fs = std::filesystem;
  for (const char* const suffix : {"-wal", "-shm"}) {
    std::error_code usually_missing;
    fs::permissions(path + suffix, fs::perms::owner_write, fs::perm_options::add, usually_missing);
  }
}

void check(sqlite3* database, int code) {
  if (code != SQLITE_OK && code < SQLITE_ROW) {
    throw Error(fault_in(database, code), sqlite3_errmsg(database));
  }
}

int execute_in(sqlite3* database, const char* script) {
  return sqlite3_exec(database, script, nullptr, nullptr, nullptr);
}

struct Binder {
  sqlite3_stmt* statement;
  int place;

  int operator()(std::monostate /*null*/) const { return sqlite3_bind_null(statement, place); }
  int operator()(std::int64_t number) const { return sqlite3_bind_int64(statement, place, number); }
  int operator()(const std::string& text) const {
    return sqlite3_bind_text64(statement, place, text.data(), text.size(), nullptr, SQLITE_UTF8);
  }
  int operator()(const Blob& blob) const {
    return sqlite3_bind_blob64(statement, place, blob.data(), blob.size(), nullptr);
  }
};

}  // namespace

Statement::Statement(sqlite3* database, const std::string& sql) : handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  check(database, sqlite3_prepare_v2(database, sql.c_str(), -1, &prepared, nullptr));
  handle_.reset(prepared);
}

bool Statement::next() {
  const int code = sqlite3_step(handle_.get());
  check(sqlite3_db_handle(handle_.get()), code);
  return code == SQLITE_ROW;
}

bool Statement::is_null(int column) const { return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL; }

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

std::string Statement::text(int column) const {
  const Blob bytes = blob(column);
  return {bytes.begin(), bytes.end()};
}

Blob Statement::blob(int column) const {
  const auto* const bytes = static_cast<const std::uint8_t*>(sqlite3_column_blob(handle_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(handle_.get(), column)};
}

void Statement::reset() {
  sqlite3_reset(handle_.get());
  sqlite3_clear_bindings(handle_.get());
  values_.clear();
}

void Statement::bind_values() {
  int place = 0;
  for (const Value& value : values_) {
    check(sqlite3_db_handle(handle_.get()), std::visit(Binder{handle_.get(), ++place}, value));
  }
}

Database::Database(const std::string& path, IfMissing if_missing) : handle_(nullptr, sqlite3_close) {
  const int flags = SQLITE_OPEN_READWRITE | (if_missing == IfMissing::create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  check(opened, code);
  if (sqlite3_db_readonly(opened, "main") == 0) {
    make_log_writable(path);
  }
}

void Database::set_patience(std::chrono::milliseconds patience) {
  patience_ = patience;
  sqlite3_busy_timeout(handle_.get(), static_cast<int>(patience.count()));
}

// Of two programs that make this change at once, SQLite refuses one without any wait.
void Database::use_write_ahead_log() {
  constexpr const char* script = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";
  const auto deadline = std::chrono::steady_clock::now() + patience_;
  int code = execute_in(handle_.get(), script);
  while (code == SQLITE_BUSY && std::chrono::steady_clock::now() < deadline) {
    sqlite3_sleep(1);
    code = execute_in(handle_.get(), script);
  }
  check(handle_.get(), code);
}

void Database::execute(const std::string& script) { check(handle_.get(), execute_in(handle_.get(), script.c_str())); }

std::int64_t Database::last_id() const { return sqlite3_last_insert_rowid(handle_.get()); }

// After a commit there is nothing to roll back, and the error is of no account.
Transaction::~Transaction() { execute_in(database_.handle_.get(), "ROLLBACK"); }

}  // namespace sqlite
