#include <gmock/gmock.h>

#include <tuple>

#include "helpers/drill_driver.hpp"
#include "helpers/large_positions.hpp"
#include "helpers/lost_games.hpp"
#include "play/storage/database.hpp"

namespace minesweeper::play {
namespace {

using ::testing::AllOf;
using testing::DrillDriver;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using testing::puzzles_in;
using ::testing::SizeIs;

class ADrill : public ::testing::Test {
 protected:
  /// So low that each square takes one row.
  static constexpr Extent low_window{16, 80};
  /// Of the wall, whose numbers are 1-2-1.
  static constexpr Square safe{2, 1};
  static constexpr Square doubtful{3, 0};

  GameStore& store() { return desk.storage().games(); }
  Standing standing_of(const Puzzle& puzzle) { return load_standings(store()).of(puzzle_id(puzzle.moment)); }
  void solve(const Puzzle& puzzle) { DrillDriver(desk, {puzzle}).answer(puzzle.moment.key); }
  void give_up(const Puzzle& puzzle) { DrillDriver(desk, {puzzle}).press(U'g'); }

  testing::FakePlatform platform;
  Desk desk{platform, std::nullopt};
  const std::vector<Puzzle> wall = puzzles_in({testing::coached_games::missed_pattern});
};

TEST_F(ADrill, AsksItsQuestionAndMarksNothing) {
  DrillDriver ui(desk, wall);
  ui.resize(low_window);
  ui.type(U"iun");
  EXPECT_THAT(ui.words(), HasSubstr("Puzzle 1 of 1 Find a square that is provably safe. Click a square"));
  EXPECT_THAT(ui.board(), ElementsAre("   ", "121", "...", "..."));
  EXPECT_TRUE(ui.app.summary().empty());
}

TEST_F(ADrill, StartsOnASquareThatIsNoAnswer) {
  DrillDriver ui(desk, wall);
  ui.press(keys::enter);
  EXPECT_THAT(ui.words(), HasSubstr("That square is open."));
}

TEST_F(ADrill, TakesARightAnswerByMouseAndProvesItOnRequest) {
  DrillDriver ui(desk, wall);
  ui.resize(low_window);
  ui.click(safe);
  EXPECT_THAT(ui.words(), HasSubstr("(2,1) is right! Before move 2 of game.txt."));
  EXPECT_EQ(ui.board()[2], ".o.");
  ui.click_on("i  why");
  EXPECT_THAT(ui.words(), HasSubstr("Pattern: 1-2-1"));
}

TEST_F(ADrill, IgnoresAClickThatSlidesOffAndTheMiddleButton) {
  DrillDriver ui(desk, wall);
  ui.resize(low_window);
  ui.hold(safe);
  ui.release(doubtful);
  ui.click(safe, terminal::Button::middle);
  EXPECT_THAT(ui.words(), HasSubstr("Puzzle 1 of 1"));
}

TEST_F(ADrill, WalksThroughTheProofAfterAWrongAnswer) {
  DrillDriver ui(desk, wall);
  ui.resize(low_window);
  ui.click(doubtful);
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("(3,0) is wrong. Step 1/"), HasSubstr("(3,0) has 33.3% risk.")));
  EXPECT_EQ(ui.board()[3], "?..");
  ui.press(keys::enter);
  EXPECT_THAT(ui.words(), HasSubstr("Step 2/"));
  ui.type(U"uufg");
  EXPECT_THAT(ui.words(), HasSubstr("(3,0) is wrong. Step 1/"));
  ui.type(std::u32string(20, U'i'));
  EXPECT_THAT(ui.words(), HasSubstr("Enter go on u step back"));
}

TEST_F(ADrill, LetsFlagsBePlacedAsNotes) {
  DrillDriver ui(desk, wall);
  ui.resize(low_window);
  ui.flag({2, 0});
  EXPECT_EQ(ui.board()[2], "F..");
  ui.press(U'f');
  EXPECT_EQ(ui.board()[2], "...");
}

TEST_F(ADrill, DoesNotCountASquareOfTheWrongKind) {
  DrillDriver ui(desk, puzzles_in({testing::lost_games::wrong_flag, "1 5\n.*..*\nopen 0 0\nflag 0 4\nopen 0 1\n"}));
  ui.answer({0, 0});
  EXPECT_THAT(ui.words(), HasSubstr("That square is open."));
  ui.answer({0, 1});
  EXPECT_THAT(ui.words(), HasSubstr("Pick a square that has a flag."));
  ui.answer({1, 0});
  ui.press(keys::enter);
  ui.answer({0, 4});
  EXPECT_THAT(ui.words(), HasSubstr("Pick a covered square that has no flag."));
  ui.go_to({0, 1});
  ui.press(U'f');
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("(0,1) is right!"), HasSubstr("✓ 2 ✗ 0")));
}

TEST_F(ADrill, KeepsItsKeysAliveWhileAnAnswerIsChecked) {
  platform.holds_jobs = true;
  DrillDriver ui(desk, wall);
  EXPECT_EQ(ui.app.next_change(), std::nullopt);
  ui.answer(safe);
  ui.press(keys::enter);
  EXPECT_THAT(ui.words(), HasSubstr("Checking…"));
  platform.finish_jobs();
  ui.wait(static_cast<int>(ui.app.next_change().value().count()));
  EXPECT_THAT(ui.words(), HasSubstr("is right!"));
}

TEST_F(ADrill, BringsAMissBackAfterThreeOthers) {
  DrillDriver ui(desk, std::vector(5, wall[0]));
  ui.press(U'g');
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("An answer is (2,1)."), HasSubstr("5 to go")));
  for (int other = 0; other < 3; ++other) {
    ui.press(U'n');
    ui.answer(safe);
  }
  ui.press(U'n');
  EXPECT_THAT(ui.words(), HasSubstr("Once more"));
  ui.answer(safe);
  EXPECT_THAT(ui.app.summary().english, HasSubstr("Right the first time: 3 of 4. Missed, and solved later: 1.\n"));
}

TEST_F(ADrill, EndsAfterThreeTriesWithWhatToDoNext) {
  DrillDriver ui(desk, wall);
  ui.type(U"gngngn");
  EXPECT_THAT(ui.words(),
              AllOf(HasSubstr("0 of 1. Still missed: 1."), HasSubstr("minesweeper drill --pattern '1-2-1'")));
  EXPECT_FALSE(ui.app.is_done());
  ui.press(keys::enter);
  EXPECT_TRUE(ui.app.is_done());
}

TEST_F(ADrill, HasHelpInTheLanguageOfTheSettings) {
  desk.keep({.language = Language::spanish});
  DrillDriver ui(desk, wall);
  ui.press(U'?');
  EXPECT_THAT(ui.words(), HasSubstr("rendirse y ver la respuesta"));
  ui.press(keys::escape);
  EXPECT_THAT(ui.words(), HasSubstr("Ejercicio 1 de 1"));
}

TEST_F(ADrill, StartsNearWhatMattersOnALargeBoardAndScrolls) {
  const std::string column = "90 1\n" + testing::repeated(".\n", 70) + "*\n" + testing::repeated(".\n", 19);
  DrillDriver ui(desk, puzzles_in({column + "open 0 0\nopen 70 0\n"}));
  ui.tile_width = 2;
  EXPECT_THAT(ui.board(), ::testing::Contains("1"));
  for (int notch = 0; notch < 5; ++notch) {
    ui.hold({0, 0}, terminal::Button::wheel_up);
  }
  EXPECT_THAT(ui.board(), Not(::testing::Contains("1")));
}

TEST_F(ADrill, FitsASmallWindow) {
  DrillDriver ui(desk, wall);
  ui.resize({1, 1});
  ui.answer(safe);
  ui.resize({12, 30});
  EXPECT_THAT(ui.words(), HasSubstr("(2,1) is right!"));
}

TEST_F(ADrill, KeepsAMissDueUntilItIsSolvedTwiceRunning) {
  EXPECT_EQ(standing_of(wall[0]), Standing::untried);
  give_up(wall[0]);
  solve(wall[0]);
  EXPECT_EQ(standing_of(wall[0]), Standing::due);
  solve(wall[0]);
  EXPECT_EQ(standing_of(wall[0]), Standing::solved);
}

TEST_F(ADrill, SetsAMissedFreshPuzzleAgain) {
  const std::vector<Puzzle> fresh = pattern_puzzles("1-2", 2, 1);
  give_up(fresh[0]);
  give_up(fresh[1]);
  EXPECT_THAT(due_pattern_puzzles(store(), "1-2", 1), SizeIs(1));
  EXPECT_THAT(due_pattern_puzzles(store(), "1-1", 5), IsEmpty());
  solve(fresh[0]);
  solve(fresh[0]);
  const std::vector<Puzzle> due = due_pattern_puzzles(store(), "1-2", 5);
  ASSERT_THAT(due, SizeIs(1));
  EXPECT_EQ(puzzle_id(due[0].moment), puzzle_id(fresh[1].moment));
  EXPECT_EQ(due[0].moment.skill.name(), "1-2");
}

TEST_F(ADrill, NamesAStoredPuzzleThatWasChanged) {
  give_up(pattern_puzzles("1-2", 1, 1).at(0));
  open_database(platform.folder.path("games.db"), {}).execute("UPDATE attempts SET position = '88', mines = -1");
  EXPECT_THAT(due_pattern_puzzles(store(), "1-2", 5), IsEmpty());
  EXPECT_THAT(desk.notices().english, HasSubstr("is not what was stored"));
}

TEST_F(ADrill, GoesOnWithoutItsDatabase) {
  std::ignore = platform.folder.file("games.db", std::string(4096, 'x'));
  DrillDriver ui(desk, wall);
  ui.answer(safe);
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("is right!"), HasSubstr("games.db cannot be read")));
  ui.app.close();
  EXPECT_THAT(ui.app.summary().english, HasSubstr("1 answer could not be saved."));
}

TEST_F(ADrill, SavesAnAnswerOnceALockIsGone) {
  DrillDriver ui(desk, wall);
  ASSERT_EQ(standing_of(wall[0]), Standing::untried);
  sqlite::Database other = open_database(platform.folder.path("games.db"), {});
  other.execute("BEGIN IMMEDIATE");
  ui.press(U'g');
  EXPECT_THAT(ui.words(), HasSubstr("another program has locked it"));
  other.execute("COMMIT");
  ui.app.close();
  EXPECT_EQ(standing_of(wall[0]), Standing::due);
}

}  // namespace
}  // namespace minesweeper::play
