#include "play/storage/database.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <thread>

#include "play/boards.hpp"
#include "play/storage/history.hpp"
#include "support/io/errors.hpp"
#include "support/io/output.hpp"

namespace minesweeper::play {
namespace {

using ::testing::Field;
using ::testing::IsEmpty;
using ::testing::SizeIs;

auto has_status(Status status) { return Field(&KeptGame::status, status); }

class TheDatabase : public ::testing::Test {
 protected:
  std::vector<KeptGame> history() {
    std::vector<KeptGame> games;
    const History::Warn warn = [this](const std::string& warning) { warnings.push_back(warning); };
    History kept(platform, warn);
    for (std::size_t index = 0; index < kept.size(); ++index) {
      if (const std::optional<KeptGame> game = kept.read(index, warn)) {
        games.push_back(*game);
      }
    }
    return games;
  }

  sqlite::Database other_program() { return open_database(path, Millis{0}); }
  /// With no chance to save at the end.
  void begin_and_crash(const Picture& layout) { UiDriver(platform, with_layout(layout)).click({0, 0}); }
  void add_the_old_file() {
    platform.files[StoredFile::unfinished_games] =
        testing::text_of_file(MINESWEEPER_SOURCE_DIR "/tests/play/fixtures/unfinished-games-1.json");
  }

  /// Wins a game, and gives all that was said of it.
  std::string words_of_a_whole_run() {
    UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
    ui.click({5, 1});
    const std::string words = ui.words();
    ui.app.close();
    has_failed = ui.app.storage().has_failed();
    return words + joined(ui.app.storage().problems()).english;
  }

  FakePlatform platform;
  std::string path = platform.path_of(StoredFile::database);
  std::vector<std::string> warnings;
  bool has_failed = false;
};

TEST_F(TheDatabase, GivesBackEveryPartOfAGame) {
  Record record = record_of(testing::layout_of(wall()), Square{0, 1});
  record.rules = {record.rules.level, FirstClick::safe, true, true};
  record.seed = UINT64_MAX;
  record.steps.push_back({Action::open, {0, 1}, Millis{0}});
  record.steps.push_back({Action::chord, {5, 4}, Millis{7}, Effect::cancelled});
  record.time = Millis{9};
  record.helped = record.practice = true;
  record.played_at = platform.now();
  sqlite::Database database = other_program();
  EXPECT_EQ(load_game(database, save_game(database, record, Status::lost, {}).id).record, record);
}

TEST_F(TheDatabase, HasEachMoveAndSecondAndHintAsItComes) {
  UiDriver ui(platform, with_layout(wall()));
  ui.click({0, 0});
  ui.flag({0, 2});
  ui.click({0, 2});
  ui.wait(3000);
  ui.press(U'i');
  const KeptGame game = history().at(0);
  EXPECT_EQ(game.recording.clicks, (Clicks{2, 1, 0}));
  EXPECT_EQ(game.recording.time_ms, 3000);
  EXPECT_EQ(game.recording.played_at, platform.now());
  EXPECT_TRUE(game.helped);
  EXPECT_EQ(game.name.english, "game 1 (6×5, 5 mines, board from a file)");
}

TEST_F(TheDatabase, WritesTwoRowsForAMoveHoweverLongTheGame) {
  Game game(record_of(testing::layout_of(wall()), {}));
  game.play(Action::open, {0, 0});
  game.play(Action::flag, {0, 2});
  sqlite::Database database = other_program();
  const Entry entry = save_game(database, game.record(), Status::unfinished, {});
  const std::int64_t before = database.integer("SELECT total_changes()");
  game.play(Action::flag, {1, 2});
  save_game(database, game.record(), Status::unfinished, entry);
  EXPECT_EQ(database.integer("SELECT total_changes()") - before, 2);
}

TEST_F(TheDatabase, KeepsEveryGameThatWasPlayedAndALossStaysALoss) {
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  ui.click({5, 0});
  ui.press(U'u');
  ui.click({5, 1});
  ui.type(U"tn ny ");
  const std::vector<KeptGame> games = history();
  ASSERT_THAT(games, ElementsAre(has_status(Status::lost), has_status(Status::won), has_status(Status::given_up),
                                 has_status(Status::unfinished)));
  EXPECT_FALSE(games[0].practice);
  EXPECT_TRUE(games[1].practice);
}

TEST_F(TheDatabase, CallsAWinByFlagsWonWithNoMoveAdded) {
  platform.files[StoredFile::settings] = R"({"version":1,"flags_win":true})";
  UiDriver(platform, with_layout(coin_toss(), Square{0, 0})).flag({5, 0});
  EXPECT_TRUE(history().at(0).recording.won_by_other_rules);
  EXPECT_THAT(history().at(0).recording.moves, SizeIs(2));
}

TEST_F(TheDatabase, LosesNoMoveOfTwoTerminalsThatResumeOneGame) {
  begin_and_crash(wall());
  UiDriver first(platform, {});
  UiDriver second(platform, {});
  UiDriver idle(platform, {});
  for (UiDriver* const ui : {&first, &second, &idle}) {
    ui->press(keys::enter);
  }
  first.flag({0, 2});
  second.flag({5, 2});
  EXPECT_THAT(second.words(), HasSubstr("gone on in another terminal"));
  first.flag({1, 2});
  idle.app.close();
  const std::vector<KeptGame> games = history();
  ASSERT_THAT(games, SizeIs(2));
  EXPECT_THAT(games[0].recording.moves, SizeIs(3));
  EXPECT_EQ(games[1].recording.moves.back().square, (Square{5, 2}));
}

TEST_F(TheDatabase, TakesInTheOldFileOnceAndLeavesItInPlace) {
  add_the_old_file();
  const auto before = platform.files;
  std::vector<Record> old_games;
  read_document(before.at(StoredFile::unfinished_games), old_games);
  UiDriver ui(platform, {});
  EXPECT_EQ(Storage(platform).games().unfinished_game().value().record, old_games.at(0));
  ui.click_on("drop it");
  EXPECT_THAT(UiDriver(platform, {}).words(), Not(HasSubstr("Resume it?")));
  EXPECT_THAT(history(), ElementsAre(has_status(Status::given_up)));
  EXPECT_THAT(platform.files, ::testing::IsSupersetOf(before));
}

TEST_F(TheDatabase, TakesInTheOldFileOnceWhenProgramsStartTogether) {
  add_the_old_file();
  const auto start = [this] {
    Storage storage(platform);
    storage.import_old_games();
    EXPECT_THAT(storage.problems(), IsEmpty());
  };
  std::thread other(start);
  start();
  other.join();
  EXPECT_THAT(history(), SizeIs(1));
}

TEST_F(TheDatabase, IsNotMadeByReadingTheHistoryWhichHasTheOldFilesGames) {
  EXPECT_THAT(history(), IsEmpty());
  add_the_old_file();
  EXPECT_THAT(history(), ElementsAre(has_status(Status::unfinished)));
  EXPECT_TRUE(std::filesystem::is_empty(platform.folder.path("")));
}

TEST_F(TheDatabase, NamesABadGameOrOldFileAndGoesOn) {
  begin_and_crash(wall());
  begin_and_crash(coin_toss());
  platform.files[StoredFile::unfinished_games] = "[]";
  other_program().execute("UPDATE steps SET square_row = 99 WHERE game = 1");
  EXPECT_THAT(history(), SizeIs(1));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("'version' is missing"), HasSubstr("game 1 is skipped")));
}

TEST_F(TheDatabase, OffersTheGameBeforeOneThatCannotBeRead) {
  begin_and_crash(wall());
  begin_and_crash(coin_toss());
  other_program().execute("UPDATE steps SET action = 'dig' WHERE game = 2");
  UiDriver ui(platform, {});
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("6×5"), HasSubstr("Resume it?"), HasSubstr("and is skipped")));
  ui.press(U'd');
  EXPECT_THAT(history(), ElementsAre(has_status(Status::given_up)));
}

TEST_F(TheDatabase, SavesAnEndedGameAtTheFirstKeyAfterALockAndSaysSo) {
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  sqlite::Database other = other_program();
  other.execute("BEGIN IMMEDIATE");
  ui.click({5, 1});
  other.execute("COMMIT");
  ui.wait(1);  // As on a terminal, where a tick comes with each key.
  ui.press(keys::up);
  EXPECT_THAT(ui.words(), HasSubstr("all that waited is saved"));
  ui.press(keys::up);
  EXPECT_THAT(ui.words(), Not(HasSubstr("games.db")));
  EXPECT_THAT(history(), ElementsAre(has_status(Status::won)));
}

TEST_F(TheDatabase, IsLeftAloneOnceDamageShowsAndItsSuccessorGetsWholeGames) {
  UiDriver ui(platform, with_layout(wall(), Square{0, 0}));
  other_program().execute("ALTER TABLE steps RENAME TO lost");
  ui.flag({0, 2});
  EXPECT_THAT(ui.words(), HasSubstr("Move it away"));
  other_program().execute("ALTER TABLE lost RENAME TO steps");
  ui.type(U"ny ");
  EXPECT_EQ(other_program().integer("SELECT count(*) FROM steps"), 1);
  std::filesystem::rename(path, path + ".damaged");
  ui.app.close();
  ASSERT_THAT(history(), ElementsAre(has_status(Status::given_up), has_status(Status::unfinished)));
  EXPECT_THAT(history()[0].recording.moves, SizeIs(2));
}

TEST_F(TheDatabase, GivesItsSuccessorAGameThatAlreadyWaited) {
  UiDriver ui(platform, with_layout(wall()));
  ui.click({0, 0});
  {
    sqlite::Database other = other_program();
    other.execute("BEGIN IMMEDIATE");
    ui.type(U"ny");
    other.execute("DROP TABLE games; COMMIT");
  }
  ui.press(U' ');
  std::filesystem::rename(path, path + ".damaged");
  ui.app.close();
  EXPECT_THAT(history(), ElementsAre(has_status(Status::given_up), has_status(Status::unfinished)));
}

TEST_F(TheDatabase, CatchesUpWithEveryGameOnceALockEnds) {
  UiDriver ui(platform, with_layout(coin_toss()));
  sqlite::Database other = other_program();
  other.execute("BEGIN IMMEDIATE");
  ui.click({0, 0});
  EXPECT_THAT(ui.words(), HasSubstr("another program has locked it. The game goes on"));
  ui.click({5, 1});
  EXPECT_THAT(ui.words(), AllOf(HasSubstr(good_job), HasSubstr("locked it")));
  ui.type(U"n ");
  other.execute("COMMIT");
  ui.app.close();
  EXPECT_THAT(history(), ElementsAre(has_status(Status::won), has_status(Status::unfinished)));
  EXPECT_FALSE(ui.app.storage().has_failed());
}

class AGameStore : public TheDatabase {
 protected:
  void put_away_a_large_game_under(const std::string& pragma) {
    store.use([&pragma](sqlite::Database& database) { database.execute(pragma); });
    Game game(record_of(Layout({300, 300}), {}));
    game.play(Action::open, {0, 0});
    store.put_away(game.record(), Status::won, {});
  }

  std::vector<Text> problems;
  GameStore store{path, problems};
};

TEST_F(AGameStore, SaysThatTheDiskIsFullAndFailsTheRun) {
  put_away_a_large_game_under("PRAGMA max_page_count = 1");
  EXPECT_FALSE(store.close());
  EXPECT_THAT(joined(problems).english, AllOf(HasSubstr("the disk is full"), HasSubstr("1 game could not be saved")));
}

TEST_F(AGameStore, SaysThatItIsReadOnlyAndSavesOnceItIsNot) {
  put_away_a_large_game_under("PRAGMA query_only = ON");
  EXPECT_THAT(joined(problems).english, HasSubstr("it is read-only"));
  EXPECT_TRUE(store.close());
  EXPECT_THAT(history(), ElementsAre(has_status(Status::won)));
}

TEST_F(TheDatabase, IsLeftAsItIsWhenDamaged) {
  io::write_file(path, std::string(500, 'x'));
  EXPECT_THAT(words_of_a_whole_run(), AllOf(HasSubstr(good_job), HasSubstr("cannot be read (file is not a database)")));
  EXPECT_FALSE(has_failed);
  EXPECT_THROW(history(), io::InputError);
  EXPECT_EQ(testing::text_of_file(path), std::string(500, 'x'));
}

TEST_F(TheDatabase, IsLeftAsItIsWhenNewer) {
  other_program().execute("PRAGMA user_version = 2");
  const std::string before = testing::text_of_file(path);
  EXPECT_THAT(words_of_a_whole_run(), AllOf(HasSubstr(good_job), HasSubstr("is from a newer version")));
  EXPECT_THROW(history(), io::InputError);
  EXPECT_EQ(testing::text_of_file(path), before);
}

TEST_F(TheDatabase, IsLeftAsItIsWhenItIsAnotherPrograms) {
  sqlite::Database(path, sqlite::IfMissing::create).execute("CREATE TABLE recipes (name)");
  const std::string before = testing::text_of_file(path);
  EXPECT_THAT(words_of_a_whole_run(), HasSubstr("the database of another program"));
  EXPECT_EQ(testing::text_of_file(path), before);
}

TEST_F(TheDatabase, FailsTheRunAndTheHistoryWhenItCannotBeOpened) {
  std::filesystem::create_directory(path);
  EXPECT_THAT(words_of_a_whole_run(), HasSubstr("unable to open database file"));
  EXPECT_TRUE(has_failed);
  EXPECT_THAT([this] { history(); }, ::testing::ThrowsMessage<std::runtime_error>(HasSubstr("games.db: unable")));
}

TEST_F(TheDatabase, SaysWhenItsFolderCannotBeMade) {
  std::vector<Text> problems;
  GameStore(platform.folder.file("file", "") + "/folder/games.db", problems).unfinished_game();
  EXPECT_THAT(joined(problems).english, HasSubstr("games.db: Not a directory."));
}

}  // namespace
}  // namespace minesweeper::play
