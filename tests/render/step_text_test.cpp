#include "render/step_text.hpp"

#include <gmock/gmock.h>

#include "analysis/steps/posed.hpp"
#include "minesweeper/render/caption.hpp"

namespace minesweeper::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

std::string told(const WorkedProof& worked) { return proof_text(worked).english; }

std::string lines_of(const WorkedProof& worked) { return joined(step_lines(worked), "\n").english; }

}  // namespace

TEST(OneNumber, HasJustEnoughNeighbours) {
  EXPECT_EQ(told(Posed({"..", "3."}).mined({{0, 0}, {0, 1}, {1, 1}}, {{1, 0}})),
            "The 3 at (1,0) has only these three covered neighbours.");
}

TEST(OneNumber, DoesNotCallOneOfItsNeighboursAllOfThem) {
  EXPECT_EQ(told(Posed({"..", "3."}).mined({{0, 0}}, {{1, 0}})),
            "The 3 at (1,0) needs three mines, which must be (0,0), (0,1) and (1,1).");
}

TEST(OneNumber, NamesTheSquaresProvedBefore) {
  EXPECT_EQ(told(Posed({"F2."}).mined({{0, 2}}, {{0, 1}})),
            "The 2 at (0,1) needs one mine besides (0,0), and has only this one neighbour left.");
  EXPECT_EQ(told(Posed({"s1."}).mined({{0, 2}}, {{0, 1}})),
            "With (0,0) safe, the 1 at (0,1) needs one mine, which must be (0,2).");
}

TEST(OneNumber, HasItsMine) {
  EXPECT_EQ(lines_of(Posed({"F1."}).safe({{0, 2}}, {{0, 1}})),
            "The 1 at (0,1) already has its mine at (0,0), so its other neighbours are safe.");
}

TEST(OneNumber, IsZero) {
  EXPECT_EQ(told(Posed({"0."}).safe({{0, 1}}, {{0, 0}})), "The 0 at (0,0) has no mine near it.");
}

TEST(TwoNumbers, ShareAMine) {
  EXPECT_EQ(proof_text(Posed({"....", "1111"}).safe({{0, 2}}, {{1, 0}, {1, 1}})),
            (Text{"The 1 at (1,0) has its mine in (0,0) or (0,1). The 1 at (1,1) needs one mine and gets one there, so "
                  "(0,2) is safe.",
                  "El 1 de (1,0) tiene su mina en (0,0) o (0,1). El 1 de (1,1) necesita una mina y tiene una ahí, así "
                  "que (0,2) es segura."}));
}

TEST(TwoNumbers, SayWhereElseTheMinesCouldLie) {
  EXPECT_EQ(told(Posed({"....", "1211"}).safe({{0, 3}}, {{1, 1}, {1, 2}})),
            "The 2 at (1,1) needs two mines, and (0,0) can hold only one, so at least one is in (0,1) or (0,2). The 1 "
            "at (1,2) needs one mine and gets at least one there, so (0,3) is safe.");
}

TEST(TwoNumbers, CannotShareEnough) {
  EXPECT_EQ(told(Posed({".....", "11222"}).mined({{0, 3}}, {{1, 1}, {1, 2}})),
            "The 1 at (1,1) needs only one mine, so at most one is in (0,1) or (0,2). The 2 at (1,2) needs two mines "
            "and gets at most one there, so (0,3) is a mine.");
}

TEST(SeveralNumbers, NameTheStepsThatTheyWeigh) {
  EXPECT_THAT(told(Posed({"1..", ".2.", "..1"}).safe({{0, 2}, {2, 0}}, {{0, 0}, {1, 1}, {2, 2}})),
              EndsWith("[4] Step 2 puts exactly one mine in (0,2), (1,2), (2,0) or (2,1), and step 3 puts exactly one "
                       "mine in (1,2) or (2,1), so (0,2) and (2,0) are safe."));
}

TEST(SeveralNumbers, ReferBackToAStepRatherThanRepeatIt) {
  const Posed posed({"F.2..", "222..", "1.3..", "3....", "FFF3.", "334F."});
  const std::string text = told(posed.safe({{0, 3}, {3, 4}, {4, 4}, {5, 4}}, {{1, 0}, {1, 2}, {2, 0}, {2, 2}, {4, 3}}));
  EXPECT_EQ(text.find("the 2 at (1,0)"), text.rfind("the 2 at (1,0)"));
  EXPECT_THAT(text, HasSubstr("Step 2 puts exactly two mines"));
}

TEST(ASupposition, IsRefutedWithItsStepsIndented) {
  EXPECT_EQ(lines_of(Posed({".1..", "1..2", "1.11", "...."}).safe({{1, 2}}, {{0, 1}, {1, 0}, {2, 2}})),
            "1. Suppose that (1,2) is a mine.\n"
            "  2. The 1 at (0,1) already has its mine at (1,2), so (0,0), (0,2) and (1,1) are safe.\n"
            "  3. With (0,0) and (1,1) safe, the 1 at (1,0) needs one mine, which must be (2,1).\n"
            "  4. But the 1 at (2,2) would touch too many mines: (1,2) and (2,1).\n"
            "5. So step 1 supposed wrongly: (1,2) is safe.");
}

TEST(ASupposition, MayLeaveANumberTooLittleRoom) {
  const Posed posed({"..2...", ".s.s3.", "121s..", ".s.4.3", ".3..2."});
  EXPECT_THAT(told(posed.mined({{2, 4}}, {{2, 2}, {3, 3}, {3, 5}, {4, 4}})),
              HasSubstr("But with a mine at (3,4), and (2,4) and (4,5) safe, the 3 at (3,5) needs two more mines and "
                        "has only (2,5) left."));
}

TEST(ASupposition, MaySetTwoNumbersAtOdds) {
  const Posed too_few({"...1..", ".53s2.", "...111", "23.s.1", "...2.."});
  EXPECT_THAT(told(too_few.safe({{2, 2}}, {{2, 3}, {3, 0}, {3, 1}, {4, 3}})),
              HasSubstr("needs two mines and gets one there, with no other square for the rest."));
  const Posed too_many({".1..1.", "......", "..5.4.", "2....2", ".2..3."});
  EXPECT_THAT(told(too_many.mined({{3, 3}}, {{0, 4}, {2, 4}, {3, 5}, {4, 4}})),
              HasSubstr("needs one mine and gets at least two there, which is too many."));
}

TEST(TwoCases, AreJoined) {
  const Posed posed({"..1...", "3.....", "..1...", ".213FF", "..s2F3"});
  EXPECT_THAT(
      told(posed.safe({{1, 2}, {1, 3}}, {{0, 2}, {1, 0}, {2, 2}})),
      ::testing::AllOf(HasSubstr("[3] Now suppose instead that (0,1) is safe."),
                       EndsWith("Whether (0,1) is a mine (step 1) or safe (step 3), (1,2) and (1,3) are safe.")));
}

TEST(TheTotal, IsSpent) {
  EXPECT_EQ(told(Posed({"1F."}, 1).with_the_total().safe({{0, 2}}, {})),
            "The board has only one mine, and one is proved, at (0,1). None is left to find. So (0,2) is safe.");
}

TEST(TheTotal, FillsWhatIsLeft) {
  EXPECT_THAT(told(Posed({"1F.."}, 3).with_the_total().mined({{0, 2}, {0, 3}}, {})),
              EndsWith("There are two left to find. Just as many squares are left, so (0,2) and (0,3) are mines."));
}

TEST(TheTotal, IsTakenByNumbersThatShareNoSquare) {
  EXPECT_THAT(told(Posed({".1..1.."}, 2).with_the_total().safe({{0, 6}}, {{0, 1}, {0, 4}})),
              EndsWith("Steps 1 and 2 share no square and take two, which leaves none for any other square, so (0,6) "
                       "is safe."));
}

TEST(TheTotal, IsMoreThanANumberCanTake) {
  EXPECT_EQ(told(Posed({".1..."}, 3).with_the_total().mined({{0, 3}, {0, 4}}, {{0, 1}})),
            "[1] The 1 at (0,1) has its mine in (0,0) or (0,2). [2] The board has 3 mines. There are three left to "
            "find. Step "
            "1 takes one, which leaves two mines for the two other squares, so (0,3) and (0,4) are mines.");
}

TEST(TheTotal, NamesTheSafeSquaresThatItLeavesOutOfTheRoom) {
  EXPECT_THAT(told(Posed({".1.s.."}, 3).with_the_total().mined({{0, 4}, {0, 5}}, {{0, 1}})),
              HasSubstr("With (0,3) safe, step 1 takes one, which leaves two mines for the two other squares"));
  EXPECT_THAT(told(Posed({"1Fs."}, 2).with_the_total().mined({{0, 3}}, {})),
              EndsWith("With (0,2) safe, just as many squares are left, so (0,3) is a mine."));
}

TEST(TheTotal, NeedsNoSafeSquareToBeSpent) {
  EXPECT_THAT(told(Posed({"1Fs."}, 1).with_the_total().safe({{0, 3}}, {})), ::testing::Not(HasSubstr("(0,2)")));
}

TEST(TheTotal, RefutesTooManyMines) {
  EXPECT_THAT(told(Posed({"ssss.1", "...5.2", ".5FFFs", ".FF42s", "sF3s00"}, 9)
                       .with_the_total()
                       .mined({{1, 2}}, {{1, 3}, {2, 1}})),
              HasSubstr("one is left to find. But step 3 takes two, which is too many."));
  EXPECT_THAT(told(Posed({"s12F4F", "ssF3FF", "s11s4.", "1ss2..", "1F.2.s"}, 9)
                       .with_the_total()
                       .mined({{3, 4}}, {{2, 4}, {4, 3}})),
              HasSubstr("But with mines at (2,5), (3,5), (4,2) and (4,4), there are too many."));
}

TEST(TheTotal, RefutesTooFewMines) {
  EXPECT_THAT(told(Posed({"....FF", ".2..F3", ".1sss1", ".2.10s", "...10s"}, 9)
                       .with_the_total()
                       .safe({{2, 0}}, {{1, 1}, {3, 1}, {3, 4}})),
              HasSubstr("and take two, and the other squares have room for two: too few."));
  EXPECT_THAT(
      told(Posed({"12Fs00", "Fs1s2s", ".2ssFF", "...2..", "..11.."}, 9)
               .with_the_total()
               .safe({{3, 2}}, {{1, 4}, {2, 1}, {3, 3}, {4, 2}})),
      ::testing::ContainsRegex("four left to find. But with .* safe, the squares left have room for three: too few."));
}

TEST(StepsPastTheBudget, AreSaidNotToBeWorkedOut) {
  const Proof proof{false, {{0, 3}}, Depth::count, {{0, 1}}, {}, 1};
  EXPECT_EQ(lines_of(work_out(view_of({".1.."}, 1), proof, {}, 0)),
            "(0,3) is safe. This follows from the total of mines and the numbers at (0,1), but the steps were not "
            "worked out: the search for them passed its work budget.");
}

TEST(Describe, ListsTheSquaresOfAMoveAndCutsALongListShort) {
  EXPECT_EQ(describe(Move{Action::flag, squares_of({1, 2})}), "flag (0,0), (0,1)");
  EXPECT_THAT(describe(Move{Action::open, squares_of({1, 50})}), EndsWith("(0,8), (0,9) and 40 more"));
}

TEST(Explain, TellsTheStepsOfADecision) {
  Decision decision{{Action::open, {{0, 2}}}, {}, {{0, 1}}, 0};
  decision.reason.kind = ReasonKind::count;
  EXPECT_THAT(explain(view_of({"1.."}, 1), decision), EndsWith("None is left to find. So (0,2) is safe."));
}

}  // namespace minesweeper::testing
