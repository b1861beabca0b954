#include "play/platform.hpp"

#include <gmock/gmock.h>

#include <thread>
#include <tuple>

#include "helpers/environment.hpp"
#include "helpers/patience.hpp"
#include "helpers/workspace.hpp"
#include "play/storage/storage.hpp"
#include "support/io/input.hpp"
#include "support/io/output.hpp"

namespace minesweeper::play {
namespace {

class TheSystem : public ::testing::Test {
 protected:
  testing::Workspace home;
  testing::Variable home_variable{"HOME", home.path("")};
  testing::Variable config{"XDG_CONFIG_HOME", std::nullopt};
  testing::Variable data{"XDG_DATA_HOME", std::nullopt};
  testing::Variable state{"XDG_STATE_HOME", std::nullopt};
  SystemPlatform platform;
};

TEST_F(TheSystem, KeepsFilesWhereXdgSays) {
  data.set("/data");
  state.set("relative/and/so/ignored");
  EXPECT_EQ(platform.path_of(StoredFile::settings), home.path(".config/minesweeper/settings.json"));
  EXPECT_EQ(platform.path_of(StoredFile::best_times), "/data/minesweeper/best-times.json");
  EXPECT_EQ(platform.path_of(StoredFile::unfinished_games),
            home.path(".local/state/minesweeper/unfinished-games.json"));
  EXPECT_EQ(platform.path_of(StoredFile::last_game), home.path(".local/state/minesweeper/last-game.rawvf"));
  EXPECT_EQ(platform.path_of(StoredFile::database), "/data/minesweeper/games.db");
}

TEST_F(TheSystem, MakesNewFoldersForTheUserAlone) {
  Storage storage(platform);
  storage.save(Settings{});
  storage.import_old_games();
  for (const char* const folder : {".config", ".config/minesweeper", ".local", ".local/share/minesweeper"}) {
    EXPECT_EQ(std::filesystem::status(home.path(folder)).permissions(), std::filesystem::perms::owner_all) << folder;
  }
}

TEST_F(TheSystem, BringsInAnOldFileOfOver16MiB) {
  const std::string games =
      testing::text_of_file(MINESWEEPER_SOURCE_DIR "/tests/play/fixtures/unfinished-games-1.json");
  const std::string path = platform.path_of(StoredFile::unfinished_games);
  make_folders_for(path);
  io::write_file(path, std::string(io::size_limit, ' ') + games);
  Storage storage(platform);
  storage.import_old_games();
  EXPECT_EQ(storage.games().unfinished_game().value().record.seed, 42);
  EXPECT_EQ(std::filesystem::file_size(path), io::size_limit + games.size());
}

TEST_F(TheSystem, RunsAJobOnAnotherThread) {
  Task<std::thread::id> task;
  task.start(platform, [] { return std::this_thread::get_id(); });
  std::optional<std::thread::id> worker;
  ASSERT_TRUE(testing::comes_true([&] { return (worker = task.take()).has_value(); }));
  EXPECT_NE(worker, std::this_thread::get_id());
}

TEST_F(TheSystem, LosesNoBestTimeOfGamesThatEndTogether) {
  const auto win_ten_levels = [](int first_mines) {
    SystemPlatform own_platform;
    for (int mines = first_mines; mines < first_mines + 10; ++mines) {
      Storage(own_platform).save(BestTime{.rules = {{{9, 9}, mines}}});
    }
  };
  std::thread other(win_ten_levels, 10);
  win_ten_levels(0);
  other.join();
  EXPECT_EQ(Storage(platform).best_times().size(), 20);
}

TEST_F(TheSystem, TakesTheLanguageFromTheFirstVariableThatIsSet) {
  const testing::Variable language("LANGUAGE", std::nullopt);
  const testing::Variable all("LC_ALL", "");
  const testing::Variable messages("LC_MESSAGES", std::nullopt);
  const testing::Variable lang("LANG", "es_ES.UTF-8");
  EXPECT_EQ(platform.language(), Language::spanish);
  messages.set("en_GB");
  EXPECT_EQ(platform.language(), Language::english);
}

TEST_F(TheSystem, KnowsTheDay) {
  using std::chrono::system_clock;
  const auto before = system_clock::now();
  const std::chrono::sys_days midnight = platform.today();
  EXPECT_TRUE(before - std::chrono::days(1) < midnight && midnight <= system_clock::now());
}

TEST_F(TheSystem, PlaysASoundAsAWavFile) {
  std::ignore = home.file("aplay", "#!/bin/sh\n/bin/cat \"$1\" >" + home.path("heard"));
  std::filesystem::permissions(home.path("aplay"), std::filesystem::perms::owner_all);
  const testing::Variable path("PATH", home.path(""));
  platform.sound(Sound::ping);
  EXPECT_TRUE(testing::comes_true([this] { return testing::text_of_file(home.path("heard")) == wav_of(Sound::ping); }));
}

}  // namespace
}  // namespace minesweeper::play
