#include "support/sqlite/sqlite.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <functional>
#include <optional>

#include "helpers/workspace.hpp"

namespace sqlite {
namespace {

std::optional<Fault> fault_from(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.fault();
  }
  return std::nullopt;
}

class ADatabase : public ::testing::Test {
 protected:
  ADatabase() { database.execute("CREATE TABLE things (value)"); }

  minesweeper::testing::Workspace folder;
  Database database{folder.path("db"), IfMissing::create};
};

TEST_F(ADatabase, GivesBackEachKindOfValue) {
  Statement row = database.query("SELECT ?, ?, ?, ?", Value(), INT64_MIN, std::string("it's; ñ"), Blob{0, 255});
  ASSERT_TRUE(row.next());
  EXPECT_TRUE(row.is_null(0));
  EXPECT_EQ(row.integer(1), INT64_MIN);
  EXPECT_EQ(row.text(2), "it's; ñ");
  EXPECT_EQ(row.blob(3), (Blob{0, 255}));
  EXPECT_FALSE(row.next());
}

TEST_F(ADatabase, KeepsOnlyWhatATransactionCommits) {
  {
    Transaction kept(database);
    database.run("INSERT INTO things VALUES (?)", 7);
    kept.commit();
  }
  EXPECT_EQ(database.last_id(), 1);
  {
    const Transaction dropped(database);
    database.run("INSERT INTO things VALUES (?)", 8);
  }
  EXPECT_EQ(database.integer("SELECT sum(value) FROM things"), 7);
}

TEST_F(ADatabase, GivesUpOnALockWhenItsPatienceEnds) {
  Database other(folder.path("db"), IfMissing::fail);
  other.set_patience(std::chrono::milliseconds(200));
  const Transaction lock(database);
  EXPECT_EQ(fault_from([&] { other.use_write_ahead_log(); }), Fault::locked);
}

TEST_F(ADatabase, HoldsUpNoWriterForAReaderOnceItHasALog) {
  database.use_write_ahead_log();
  Database reader(folder.path("db"), IfMissing::fail);
  reader.execute("BEGIN; SELECT * FROM things");
  EXPECT_EQ(fault_from([this] { database.run("INSERT INTO things VALUES (1)"); }), std::nullopt);
}

TEST_F(ADatabase, IsNotKeptReadOnlyByTheFilesOfItsLog) {
  namespace fs = std::filesystem;
  const std::string index = folder.file("db-shm", "left by a reader");
  fs::permissions(index, fs::perms::owner_read);
  const Database writer(folder.path("db"), IfMissing::fail);
  EXPECT_EQ(fs::status(index).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(ADatabase, CallsALimitOnItsSizeAFullDisk) {
  database.use_write_ahead_log();
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{50'000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const auto fault = fault_from([this] { database.run("INSERT INTO things VALUES (?)", Blob(100'000)); });
  setrlimit(RLIMIT_FSIZE, &usual);
  static_cast<void>(std::signal(SIGXFSZ, handler));
  EXPECT_EQ(fault, Fault::full);
}

TEST_F(ADatabase, TellsItsFaultsApart) {
  const std::string text = folder.file("text", std::string(200, 'x'));
  EXPECT_EQ(fault_from([&] { Database(text, IfMissing::fail).run("SELECT * FROM things"); }), Fault::damaged);
  EXPECT_EQ(fault_from([&] { Database(folder.path("none"), IfMissing::fail).run("SELECT 1"); }), Fault::other);
  database.execute("PRAGMA max_page_count = 2");
  EXPECT_EQ(fault_from([this] { database.run("INSERT INTO things VALUES (?)", Blob(100'000)); }), Fault::full);
  database.execute("PRAGMA query_only = ON");
  EXPECT_EQ(fault_from([this] { database.run("INSERT INTO things VALUES (1)"); }), Fault::read_only);
}

}  // namespace
}  // namespace sqlite
