#include <gmock/gmock.h>

#include "helpers/command_line.hpp"
#include "stories/story.hpp"

namespace minesweeper::story {

TEST(StrengthStory, EachStrengthPlaysTheSameMovesEverywhere) {
  as_a("a developer", "a signature of each strength's play", "I know that a speed-up has changed no move");
  given("some Expert games from seed 1");
  when("I bench each strength");
  const std::string run = "bench --level expert --seed 1 --json --strength ";
  then("the signatures are the pinned ones, with any compiler");
  EXPECT_THAT(testing::output_of(run + "fast --games 60"), ::testing::HasSubstr("b1b274e009f649fd"));
  EXPECT_THAT(testing::output_of(run + "strong --games 12"), ::testing::HasSubstr("f987a46cad6ba377"));
  EXPECT_THAT(testing::output_of(run + "max --games 4"), ::testing::HasSubstr("71da43016b147f86"));
  then("so is that of a board that needs a miniature");
  EXPECT_THAT(testing::output_of("bench --rows 50 --columns 50 --mines 500 --seed 1 --json --games 40"),
              ::testing::HasSubstr("d53bb9b07eff9c47"));
}

}  // namespace minesweeper::story
