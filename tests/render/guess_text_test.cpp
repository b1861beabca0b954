#include <gmock/gmock.h>

#include "minesweeper/render/caption.hpp"

namespace minesweeper {

class AGuess : public ::testing::Test {
 protected:
  AGuess() {
    reason.kind = ReasonKind::guess;
    reason.risk = 0.113;
  }

  std::string text() const { return explain(View({9, 9}, 10), {{Action::open, {{8, 8}}}, reason, {}, 10}); }

  Reason reason;
};

TEST_F(AGuess, OnTheSafestSquareSaysSo) {
  EXPECT_EQ(text(), "A guess, 11.3% risk. Nothing is provably safe, and no square is safer.");
}

TEST_F(AGuess, WithAnEstimatedRiskClaimsNothingForCertain) {
  reason.exact = false;
  EXPECT_EQ(text(), "A guess, an estimated 11.3% risk (there are too many layouts to count). No square looks safer.");
}

TEST_F(AGuess, NamesTheSaferSquareThatItPassedOver) {
  reason.motive = Motive::outlook;
  reason.safer = Risk{{4, 0}, 0.109};
  reason.win_chance = 0.45;
  EXPECT_EQ(text(),
            "A guess, 11.3% risk. (4,0) is safer at 10.9%, but this square has the best estimated chance to win, about "
            "45%.");
}

TEST_F(AGuess, DoesNotCallASquareSaferAtTheSameFigure) {
  reason.safer = Risk{{4, 0}, 0.1129};
  EXPECT_EQ(text(), "A guess, 11.3% risk. (4,0) is safer by a hair, but this square is nearly as safe.");
}

TEST_F(AGuess, InAFiftyFiftyCannotWait) {
  reason.motive = Motive::fifty_fifty;
  EXPECT_THAT(text(), ::testing::HasSubstr("This is either safe or in a 50/50 that no later number can settle"));
  reason.risk = 0.5;
  EXPECT_EQ(text(), "A guess, 50% risk. This is a 50/50 that no later number can settle, so waiting gains nothing.");
}

TEST_F(AGuess, InASealedRegionIsPerfectThere) {
  reason.motive = Motive::region;
  EXPECT_THAT(text(), ::testing::HasSubstr("This is perfect play in a region"));
}

TEST_F(AGuess, InTheEndgameGivesItsExactChance) {
  reason.motive = Motive::endgame;
  reason.win_chance = 0.625;
  EXPECT_THAT(text(), ::testing::EndsWith("This is perfect play to the end of the game, and wins 62.5% of the time."));
}

}  // namespace minesweeper
