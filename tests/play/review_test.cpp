#include <gmock/gmock.h>

#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class AfterAGame : public ::testing::Test {
 protected:
  FakeHost host;
};

TEST_F(AfterAGame, AProvableMineIsCalledAMistake) {
  Seat seat(host, wish_for(wall(), Square{0, 0}));
  seat.click({0, 2});
  EXPECT_THAT(seat.words(), HasSubstr("A mistake: (0,2) was provably a mine."));
  seat.wait(1000);
  EXPECT_TRUE(seat.look_of({0, 1}).style.reverse) << "the number that proves it is marked";
}

TEST_F(AfterAGame, AChordBesideAWrongFlagNamesTheFlag) {
  Seat seat(host, wish_for(coin_toss(), Square{0, 0}));
  seat.flag({5, 1});
  seat.click({4, 0});
  EXPECT_THAT(seat.words(), HasSubstr("A wrong flag, at (5,1), let the chord open the mine at (5,0)."));
}

TEST_F(AfterAGame, ALostCoinTossIsBadLuck) {
  Seat seat(host, wish_for(coin_toss(), Square{0, 0}));
  seat.click({5, 0});
  EXPECT_THAT(seat.words(), HasSubstr("Bad luck. (5,0) was a sound guess, with a risk of 50%."));
}

TEST_F(AfterAGame, TheReviewStepsThroughTheOpeningsFromTheLast) {
  Seat seat(host, wish_for({"...", "...", "*.*", "...", "...", "*.."}));
  seat.click({0, 0});
  seat.wait(1500);
  seat.click({3, 0});
  seat.flag({2, 0});
  seat.click({1, 0});
  seat.click({2, 2});
  seat.press(U'v');
  EXPECT_THAT(seat.words(), HasSubstr("Move 4 of 4, at 1.50 s: open (2,2). A mistake"));
  seat.press(keys::left);
  EXPECT_THAT(seat.words(), HasSubstr("Move 3 of 4, at 1.50 s: chord on (1,0). It was provably safe."));
  EXPECT_EQ(seat.board()[2], "Fo!");
  seat.press(keys::end);
  seat.press(U'g');
  EXPECT_THAT(seat.words(), HasSubstr("A needless guess: (3,0) had a risk of 11.1%, while (2,1) was provably safe."));
  EXPECT_EQ(seat.board()[2], "!o!");
  seat.press(keys::home);
  EXPECT_THAT(seat.words(), HasSubstr("Move 1 of 4, at 0.00 s: open (0,0). Nothing is known"));
  seat.press(keys::right);
  EXPECT_THAT(seat.words(), HasSubstr("Move 2 of 4"));
}

TEST_F(AfterAGame, TheReviewLeadsBackToTheEndOrOnToANewGame) {
  Seat seat(host, wish_for(coin_toss(), Square{0, 0}));
  seat.click({5, 1});
  seat.press(U'v');
  EXPECT_THAT(seat.words(), HasSubstr("(5,1) was a sound guess"));
  seat.press(keys::escape);
  EXPECT_THAT(seat.words(), HasSubstr(good_job));
  seat.type(U"vn");
  EXPECT_THAT(seat.words(), HasSubstr("Open any square"));
}

TEST(AJudgement, OfAPoorGuessNamesABetterOneAndAdmitsEstimates) {
  const Judgement poor{.verdict = Verdict::poor_guess,
                       .played = {{0, 0}, 0.5, Motive::safest, {}},
                       .exact = false,
                       .better = RatedGuess{{1, 1}, 0.125, Motive::safest, {}}};
  EXPECT_EQ(text_of(poor).spanish,
            "Había que apostar, pero (1,1), con un riesgo del 12,5%, era claramente mejor que (0,0), con un 50%. Los "
            "riesgos son estimados.");
}

}  // namespace
}  // namespace minesweeper::play
