#include "review/drill/puzzle.hpp"

#include <gmock/gmock.h>

#include <set>

#include "helpers/coached_games.hpp"
#include "helpers/large_positions.hpp"
#include "helpers/lost_games.hpp"
#include "minesweeper/domain/rule_error.hpp"
#include "review/drill/mistake_puzzles.hpp"
#include "review/drill/pattern_puzzles.hpp"

namespace minesweeper::testing::coached_games {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

Puzzle puzzle_in(const std::string& script) { return puzzle_of(studied(script).moments.back()).value(); }

std::string explained(const Puzzle& puzzle, Square answer) {
  return passages_text(check_answer(puzzle, answer).walkthrough, {Language::english, 1000}, 0);
}

std::vector<std::uint64_t> ids_of(const std::vector<Puzzle>& puzzles) {
  std::vector<std::uint64_t> ids(puzzles.size());
  std::ranges::transform(puzzles, ids.begin(), [](const Puzzle& puzzle) { return puzzle_id(puzzle.moment); });
  return ids;
}

std::vector<std::uint64_t> drawn(MistakePuzzles draw, const std::vector<std::string>& scripts) {
  for (const std::string& script : scripts) {
    draw.add(studied(script));
  }
  return ids_of(draw.puzzles());
}

}  // namespace

TEST(Puzzle, OfANeedlessGuessAsksForASafeSquare) {
  const Puzzle puzzle = puzzle_in(missed_pattern);
  EXPECT_EQ(puzzle.question().english, "Find a square that is provably safe.");
  EXPECT_THAT(puzzle.safe, ::testing::ElementsAre(Square{2, 1}));
  EXPECT_THAT(puzzle.certain_mines, ::testing::ElementsAre(Square{2, 0}, Square{2, 2}));
  EXPECT_TRUE(check_answer(puzzle, {2, 1}).is_right);
  EXPECT_FALSE(check_answer(puzzle, {3, 0}).is_right);
}

TEST(Puzzle, ExplainsAWrongAnswerAndThenTheRightOne) {
  const Puzzle puzzle = puzzle_in(missed_pattern);
  EXPECT_THAT(explained(puzzle, {3, 0}), ::testing::StartsWith("(3,0) has 33.3% risk.\n"));
  EXPECT_THAT(explained(puzzle, {3, 0}), HasSubstr("(2,1) is safe."));
  EXPECT_THAT(explained(puzzle, {2, 0}), ::testing::StartsWith("(2,0) is a mine. Pattern: 1-2-1."));
}

TEST(Puzzle, OfAKnownMineAsksForAMineWithoutAFlag) {
  const Puzzle puzzle = puzzle_in(wall + "flag 2 2\nopen 2 0\n");
  EXPECT_EQ(puzzle.goal(), Goal::mine);
  EXPECT_TRUE(check_answer(puzzle, {2, 0}).is_right);
  EXPECT_FALSE(check_answer(puzzle, {2, 2}).is_right);
  EXPECT_FALSE(check_answer(puzzle, {2, 1}).is_right);
}

TEST(Puzzle, OfAWrongFlagAsksForAFlagThatNoProofBacks) {
  const Puzzle puzzle = puzzle_in(wall + "flag 2 2\nflag 2 1\nchord 1 0\n");
  EXPECT_EQ(puzzle.moment.key, (Square{2, 1}));
  EXPECT_TRUE(check_answer(puzzle, {2, 1}).is_right);
  EXPECT_FALSE(check_answer(puzzle, {2, 2}).is_right);
}

TEST(Puzzle, OfAPoorGuessAsksForASoundOne) {
  const Puzzle puzzle = puzzle_in(lost_games::poor_guess);
  EXPECT_TRUE(puzzle.safe.empty());
  EXPECT_TRUE(check_answer(puzzle, puzzle.moment.key).is_right);
  EXPECT_FALSE(check_answer(puzzle, {0, 1}).is_right);
  EXPECT_THAT(explained(puzzle, {0, 1}), HasSubstr("(0,1) had 66.7% risk."));
}

TEST(Puzzle, TellsWhichGuessIsBetterThanAPoorOneAndByWhatFigures) {
  EXPECT_THAT(
      explained(puzzle_in(lost_games::poor_guess), {0, 1}),
      ::testing::ContainsRegex("^A guess was forced, but not this one.* was better, with .* perfect play wins "));
}

TEST(Puzzle, RefusesAnOpenSquare) { EXPECT_THROW(check_answer(puzzle_in(missed_pattern), {0, 0}), RuleError); }

TEST(Puzzle, KeepsItsIdentityInEveryRelease) {
  EXPECT_EQ(puzzle_id(puzzle_in(missed_pattern).moment), 0x021a2091b34e6f6cU);
}

TEST(MistakePuzzles, AreDifferentAndOnlyMistakes) {
  EXPECT_EQ(drawn({10, 1}, {missed_pattern, wall + "open 3 2\n", seen_pattern}).size(), 1U);
}

TEST(MistakePuzzles, AreDrawnByTheSeedWhateverTheOrderOfTheGames) {
  std::vector scripts{missed_pattern, lost_games::known_mine, lost_games::wrong_flag, lost_games::poor_guess};
  const std::vector<std::uint64_t> ids = drawn({2, 7}, scripts);
  std::ranges::reverse(scripts);
  EXPECT_EQ(ids.size(), 2U);
  EXPECT_EQ(drawn({2, 7}, scripts), ids);
}

TEST(MistakePuzzles, CanBeOfOneSkillOrVerdict) {
  const std::vector scripts{missed_pattern, lost_games::needless_guess, lost_games::known_mine};
  EXPECT_EQ(drawn({10, 1, "1-2-1"}, scripts).size(), 1U);
  EXPECT_EQ(drawn({10, 1, "needless-guess"}, scripts).size(), 2U);
}

class FreshPuzzle : public ::testing::TestWithParam<std::string> {};

TEST_P(FreshPuzzle, HasItsPatternAsTheWayToASafeSquare) {
  const Puzzle puzzle = pattern_puzzles(GetParam(), 1, 1).at(0);
  EXPECT_EQ(puzzle.moment.skill.name(), GetParam());
  EXPECT_THAT(puzzle.safe, Contains(puzzle.moment.key));
  EXPECT_THAT(explained(puzzle, puzzle.moment.key), HasSubstr("Pattern: " + GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Patterns, FreshPuzzle,
                         ::testing::Values("1-1", "1-1+", "1-1 hole", "1-2", "1-2-2-1", "1-4", "2-2 triangle", "2-7"));

TEST(FreshPuzzles, AreDifferentAndRepeatWithTheSeed) {
  const std::vector<std::uint64_t> ids = ids_of(pattern_puzzles("1-1", 10, 5));
  EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 10U);
  EXPECT_EQ(ids_of(pattern_puzzles("1-1", 10, 5)), ids);
}

TEST(FreshPuzzles, EndWhenThePatienceRunsOut) { EXPECT_TRUE(pattern_puzzles("3-4", 1, 1, 3).empty()); }

TEST(MistakePuzzles, DrawWhatIsDueFirstAndWhatIsSolvedLast) {
  const std::vector<std::string> games{lost_games::known_mine, missed_pattern, lost_games::wrong_flag};
  const std::vector<std::uint64_t> ids = drawn({3, 1}, games);
  Standings standings;
  standings.note(ids[0], true);
  standings.note(ids[2], false);
  EXPECT_THAT(drawn({3, 1, std::nullopt, standings}, games), ::testing::ElementsAre(ids[2], ids[1], ids[0]));
}

TEST(MistakePuzzles, CountThePositionsThatAreTooTangled) {
  GameStudy game = studied(missed_pattern);
  game.moments.at(0).position = lattice_of_threes(40);
  MistakePuzzles draw(1, 1);
  draw.add(game);
  std::string warning;
  draw.warn_of_tangles([&warning](const std::string& words) { warning = words; });
  EXPECT_EQ(warning, "passed over 1 position too tangled to count exactly");
  EXPECT_TRUE(draw.puzzles().empty());
}

TEST(PatternPuzzles, TopUpThoseThatAreDueWithoutRepeats) {
  const std::vector<Puzzle> fresh = pattern_puzzles("1-2", 4, 1);
  const std::vector<std::uint64_t> ids = ids_of(fresh);
  EXPECT_THAT(ids_of(topped_up({fresh[1]}, fresh, 3)), ::testing::ElementsAre(ids[1], ids[0], ids[2]));
}

}  // namespace minesweeper::testing::coached_games
