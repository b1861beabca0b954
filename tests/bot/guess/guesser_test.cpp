#include "bot/guess/guesser.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <set>

#include "helpers/pictures.hpp"
#include "helpers/stuck_game.hpp"

namespace minesweeper::testing {
namespace {

struct Chosen {
  Square square;
  Guess guess;
};

Chosen guess_on(const View& view, const SearchLimits& limits, const Nets& nets = trained_nets()) {
  Solver solver;
  solver.exhaust(view);
  const Guess guess = std::make_unique<Guesser>(nets, limits)->choose(solver);
  return {view.grid().square(guess.spot), guess};
}

Chosen strong_guess_on(const Picture& picture, int mines) {
  return guess_on(view_of(picture, mines), limits_for(Strength::strong));
}

TEST(AGuess, TakesAFiftyFiftyThatNothingCanSettleBeforeSaferSquares) {
  const Chosen forced = strong_guess_on({"..", "11", "00", "11", "..", "..", "..", "..", "..", "..", "..", ".."}, 4);
  EXPECT_EQ(forced.guess.motive, Motive::fifty_fifty);
  EXPECT_EQ(forced.guess.risk, 0.5);
  EXPECT_NEAR(forced.guess.safer.value().risk, 2.0 / 14, 1e-12);
}

TEST(AGuess, PlaysASmallEndgamePerfectlyAndStatesItsExactChance) {
  const Chosen chosen = strong_guess_on({"..", "11", "00"}, 1);
  EXPECT_EQ(chosen.guess.motive, Motive::endgame);
  EXPECT_EQ(chosen.guess.win_chance, 0.5);
  EXPECT_EQ(chosen.guess.safer, std::nullopt);
}

TEST(AGuess, EstimatesItsChanceToWinFromTheNumbersThatItCouldShow) {
  View view(expert.size, expert.mines);
  view.show(Square{0, 0}, 1);
  const Guess guess = guess_on(view, {.root = {.ranked = {4}}}).guess;
  EXPECT_EQ(guess.motive, Motive::outlook);
  EXPECT_NEAR(guess.risk, 98.0 / 476, 1e-12);
  EXPECT_NEAR(guess.win_chance.value(), 0.35, 0.05);
  EXPECT_GT(guess.outcomes[0], guess.outcomes[1]);
}

TEST(AGuess, IsAsSafeAsAnyWithUntrainedNets) {
  View view(beginner.size, beginner.mines);
  view.show(Square{4, 4}, 1);
  const auto untrained = std::make_unique<Nets>();
  EXPECT_NEAR(guess_on(view, limits_for(Strength::fast), *untrained).guess.risk, 1.0 / 8, 1e-12);
}

TEST(AGuess, StatesNoChanceToWinWhereItSearchedAMiniature) {
  View view({50, 50}, 400);
  view.show(Square{0, 0}, 2);
  const Guess guess = guess_on(view, {.root = {.ranked = {4}}}).guess;
  EXPECT_EQ(guess.win_chance, std::nullopt);
  EXPECT_LT(guess.risk, 0.2);
}

TEST(AGuess, TakesTheSafestEstimateWhereCountingPassesItsBudget) {
  const Guess guess = guess_on(lattice_game({{40, 40}, 560}, 1).view(), limits_for(Strength::strong)).guess;
  EXPECT_FALSE(guess.exact);
  EXPECT_EQ(guess.motive, Motive::safest);
  EXPECT_THAT(guess.risk, ::testing::AllOf(::testing::Gt(0), ::testing::Lt(0.2)));
}

/// Random small games, continued through a few lucky guesses so that they break up into regions.
class FreeGuesses : public ::testing::Test {
 protected:
  void try_game(std::uint64_t seed) {
    constexpr std::array<Level, 3> levels{{{{2, 9}, 5}, {{3, 6}, 6}, {{4, 5}, 6}}};
    StuckGame game(board_after_clicks(levels.at(seed % levels.size()), 9, seed));
    if (!game.board.is_over() && game.solver.layouts().value().value() < 25) {
      try_position(game);
    }
  }

  void try_position(StuckGame& game) {
    context.read(game.solver.counter(), game.solver.frontier(), game.solver.layouts().value());
    if (const auto free = perfect.free_guess(context, SearchLimits{})) {
      Oracle oracle(game.board.view());
      EXPECT_EQ(oracle.win_chance_from(game.square(free->spot)), oracle.win_chance());
      motives.insert(free->motive);
    }
  }

  FeatureContext context;
  PerfectPlayer perfect;
  std::set<Motive> motives;
};

TEST_F(FreeGuesses, LoseNothingAgainstPerfectPlay) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    try_game(seed);
  }
  EXPECT_THAT(motives, ::testing::ElementsAre(Motive::fifty_fifty, Motive::region));
}

}  // namespace
}  // namespace minesweeper::testing
