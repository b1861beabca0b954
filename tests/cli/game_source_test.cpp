#include "cli/game_source.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <filesystem>
#include <sstream>

#include "helpers/workspace.hpp"
#include "support/io/errors.hpp"

namespace minesweeper::testing {

class GameFolder : public ::testing::Test {
 protected:
  GameFolder() { std::filesystem::create_directory(workspace.path("b")); }

  std::vector<std::string> files(bool takes_every_file = false) {
    return cli::game_files({workspace.path("")}, takes_every_file, warn);
  }

  Workspace workspace;
  std::string warnings;
  const cli::Warn warn = [this](const std::string& warning) { warnings += warning; };
};

TEST_F(GameFolder, IsWalkedInTheOrderOfItsNamesAndOnceThroughALoop) {
  const std::vector games{workspace.file("a.AVF", ""), workspace.file("b/z.txt", ""), workspace.file("c.rmv", "")};
  std::filesystem::create_directory_symlink(workspace.path(""), workspace.path("b/up"));
  EXPECT_EQ(files(), games);
  EXPECT_EQ(warnings, "");
}

TEST_F(GameFolder, PassesOverOtherFilesWithAWarningUnlessTheFormatIsNamed) {
  const std::vector all{workspace.file("a.avf", ""), workspace.file("notes.md", "")};
  static_cast<void>(workspace.file(".hidden.avf", ""));
  EXPECT_EQ(files(), std::vector{all[0]});
  EXPECT_EQ(warnings, "passed over 1 file without a game's extension, such as " + all[1]);
  EXPECT_EQ(files(true), all);
}

TEST_F(GameFolder, PassesOverAPipeWhateverItsNameAndSaysWhy) {
  const std::string game = workspace.file("a.avf", "");
  ASSERT_EQ(mkfifo(workspace.path("pipe.txt").c_str(), 0600), 0);
  EXPECT_EQ(files(true), std::vector{game});
  EXPECT_THAT(warnings, ::testing::StartsWith("passed over 1 file of a special kind (a pipe,"));
}

TEST_F(GameFolder, IsRefusedWithNoGameOrWhereItCouldNotBeListed) {
  EXPECT_THROW(files(), io::InputError);
  EXPECT_THROW(cli::read_game_file(workspace.path("b"), {}, warn), io::InputError);
}

TEST(GameWalk, StopsAtAnInterruption) {
  std::ostringstream stream;
  const program::Console console{.in = {}, .out = stream, .err = stream};
  const cli::WalkOptions options{1, false, [] { return true; }};
  const cli::WalkOutcome outcome = cli::walk_games(cli::files_of_games({"missing.avf"}, {}), {}, options, console);
  EXPECT_EQ(outcome.exit_code(), program::Exit::interrupted);
  EXPECT_EQ(stream.str(), "");
}

}  // namespace minesweeper::testing
