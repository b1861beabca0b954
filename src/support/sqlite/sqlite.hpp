#pragma once
// A thin wrapper of SQLite: handles that close themselves, and an exception for each failure.

#include <chrono>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace sqlite {

enum class Fault { damaged, locked, read_only, full, other };

/// `what()` is SQLite's own message.
class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}

  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

using Blob = std::vector<std::uint8_t>;
/// `{}` is NULL.
using Value = std::variant<std::monostate, std::int64_t, std::string, Blob>;

/// A prepared statement, which its database must outlive. Columns count from 0.
class Statement {
 public:
  Statement(sqlite3* database, const std::string& sql);

  /// Starts again, with these values for its `?`s.
  template <typename... Values>
  void bind(const Values&... values) {
    reset();
    (values_.emplace_back(values), ...);
    bind_values();
  }
  /// Runs on to the next row. False if there is none.
  bool next();

  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] Blob blob(int column) const;

 private:
  void reset();
  void bind_values();

  /// SQLite reads them in place.
  std::vector<Value> values_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

enum class IfMissing { create, fail };

class Database {
 public:
  Database(const std::string& path, IfMissing if_missing);

  /// How long each later call waits for another program's lock. At first none does.
  void set_patience(std::chrono::milliseconds patience);
  /// Turns on the write-ahead log, with which readers hold up no writer and a commit waits for no disk. A commit then
  /// outlasts a killed program. A power cut may undo the last few, but damages nothing.
  void use_write_ahead_log();

  /// Any number of statements, with no values.
  void execute(const std::string& script);

  template <typename... Values>
  Statement query(const std::string& sql, const Values&... values) {
    Statement statement(handle_.get(), sql);
    statement.bind(values...);
    return statement;
  }

  template <typename... Values>
  void run(const std::string& sql, const Values&... values) {
    query(sql, values...).next();
  }

  /// The first column of the first row, or 0 if there is no row.
  template <typename... Values>
  std::int64_t integer(const std::string& sql, const Values&... values) {
    Statement statement = query(sql, values...);
    return statement.next() ? statement.integer(0) : 0;
  }

  /// The id of the row that was inserted last.
  [[nodiscard]] std::int64_t last_id() const;

 private:
  friend class Transaction;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::chrono::milliseconds patience_{};
};

/// Holds the lock for writing from the start. Without `commit`, nothing is changed.
class Transaction {
 public:
  explicit Transaction(Database& database) : database_(database) { database.execute("BEGIN IMMEDIATE"); }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit() { database_.execute("COMMIT"); }

 private:
  Database& database_;
};

}  // namespace sqlite
