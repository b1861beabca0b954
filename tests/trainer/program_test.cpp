#include "trainer/program.hpp"

#include <gmock/gmock.h>

#include "helpers/programs.hpp"

namespace minesweeper::trainer {
namespace {

using minesweeper::testing::outcome_of;
using minesweeper::testing::text_of_file;
using minesweeper::testing::Workspace;
using ::testing::AllOf;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(TheTrainer, WritesTheWeightsWithTheirCommandAndWeighsEachInput) {
  const Workspace workspace;
  const std::string path = workspace.path("weights.inc");
  EXPECT_THAT(
      outcome_of(definition(), {"--seed", "7", "--games", "100", "--importance", "1", path}),
      FieldsAre(0, AllOf(StartsWith("value input 0: "), HasSubstr("guess input 34: "), HasSubstr("rank input 58: ")),
                HasSubstr("1 games, ")));
  EXPECT_THAT(text_of_file(path), HasSubstr("trainer --seed 7 --games 100 FILE\n0x"));
}

TEST(TheTrainer, RefusesBadOptionsAndAnUnwritableFileBeforeItStarts) {
  const Workspace workspace;
  EXPECT_THAT(outcome_of(definition(), {"--games", "0", workspace.path("weights.inc")}),
              minesweeper::testing::is_refused_with("--games"));
  EXPECT_EQ(outcome_of(definition(), {workspace.path("no/such/folder")}).code, 1);
}

TEST(TheTrainer, ExplainsItself) {
  EXPECT_THAT(minesweeper::testing::outcome_in_shell("trainer --help"),
              minesweeper::testing::prints(HasSubstr("--importance")));
}

}  // namespace
}  // namespace minesweeper::trainer
