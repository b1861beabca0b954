#include <array>
#include <utility>

#include "helpers/pictures.hpp"
#include "helpers/refusal.hpp"
#include "minesweeper/analysis/analyse.hpp"
#include "minesweeper/bot/fast_bot.hpp"
#include "minesweeper/domain/bbbv.hpp"
#include "minesweeper/domain/deal.hpp"
#include "minesweeper/formats/files.hpp"
#include "minesweeper/render/caption.hpp"
#include "minesweeper/render/picture.hpp"
#include "minesweeper/review/judge.hpp"
#include "minesweeper/solver/sample.hpp"

namespace minesweeper::testing {
namespace {

template <class Value>
void move_from(Value& value) {
  Value taker = std::move(value);
  value = std::move(taker);
  taker = std::move(value);
}

template <class AnyBot>
class EitherBot : public ::testing::Test {
 protected:
  AnyBot bot;
};

using Bots = ::testing::Types<Bot, FastBot>;
TYPED_TEST_SUITE(EitherBot, Bots, );

TYPED_TEST(EitherBot, RefusesAViewOfAnotherGameAndGoesOnWithItsOwn) {
  const View view = view_of({".1..."}, 1);
  const Move move = this->bot.next(view).move;
  EXPECT_REFUSED(this->bot.next(view_of({".1.."}, 1)), "it is 1x4 with a total of 1, and the last was 1x5");
  EXPECT_REFUSED(this->bot.next(view_of({".1..."}, 2)), "a total of 2");
  EXPECT_REFUSED(this->bot.next(view_of({".0..."}, 1)), "(0,1) no longer shows its 1");
  EXPECT_REFUSED(this->bot.next(view_of({"....."}, 1)), "does not continue the bot's game");
  EXPECT_EQ(this->bot.next(view).move, move);
}

TYPED_TEST(EitherBot, TakesTheSameSquaresOpenedInAnotherOrder) {
  this->bot.next(view_of({"...1."}, 1));
  EXPECT_EQ(this->bot.next(view_of({".0.1."}, 1)).move.action, Action::open);
}

TYPED_TEST(EitherBot, RefusesAFirstViewThatNoLayoutFits) {
  EXPECT_THROW(this->bot.next(view_of({"0....", "....8"}, 3)), Contradiction);
}

TYPED_TEST(EitherBot, ForgetsAGameThatContradictsItself) {
  View lie = view_of({".1..."}, 2);
  this->bot.next(lie);
  lie.show(Square{0, 3}, 7);
  EXPECT_THROW(this->bot.next(lie), Contradiction);
  EXPECT_EQ(this->bot.next(view_of({".1."}, 1)).move.squares.size(), 1);
}

TYPED_TEST(EitherBot, HasNoMoveOnAClearedBoard) {
  EXPECT_REFUSED(this->bot.next(view_of({"1."}, 1)), "no safe square is left");
}

TYPED_TEST(EitherBot, KeepsItsGameWhenItIsMoved) {
  this->bot.next(view_of({".1..."}, 1));
  TypeParam other = std::move(this->bot);
  EXPECT_REFUSED(other.next(View({2, 2}, 1)), "does not continue");
}

TYPED_TEST(EitherBot, RefusesAllOnceItIsMovedFrom) {
  move_from(this->bot);
  EXPECT_REFUSED(this->bot.next(View({2, 2}, 1)), "moved from");
}

TEST(MovedFrom, AViewIsRefusedEverywhere) {
  View view = view_of({".1..."}, 1);
  const Decision decision = Bot().next(view);
  move_from(view);
  EXPECT_REFUSED(view.is_open(Square{0, 0}), "moved from");
  EXPECT_REFUSED(Odds(view), "moved from");
  EXPECT_REFUSED(Bot().next(view), "moved from");
  EXPECT_REFUSED(draw(view), "moved from");
  EXPECT_REFUSED(explain(view, decision), "moved from");
  EXPECT_REFUSED(analyse(view), "moved from");
  EXPECT_REFUSED(sample_layouts(view, 1, 1), "moved from");
  EXPECT_REFUSED(to_bytes(view, Format::mine), "moved from");
}

TEST(MovedFrom, SoAreALayoutABoardAndOdds) {
  Layout layout = layout_of({".*."});
  Board board(layout);
  Odds odds(board.view());
  move_from(layout);
  move_from(board);
  move_from(odds);
  EXPECT_THROW(bbbv(layout), RuleError);
  EXPECT_REFUSED(judge_game({layout}), "moved from");
  EXPECT_REFUSED(to_bytes({Field{layout}}, Format::grid), "moved from");
  EXPECT_REFUSED(board.apply({Action::open, {{0, 0}}}), "moved from");
  EXPECT_REFUSED(board.open(std::array{1}), "moved from");
  EXPECT_REFUSED(FastBot().play(board), "moved from");
  EXPECT_REFUSED(draw(board), "moved from");
  EXPECT_REFUSED(odds.risk({0, 0}), "moved from");
}

TEST(Board, RefusesASpotBeyondItsMargin) {
  Board board(layout_of({".*."}));
  EXPECT_REFUSED(board.open(std::array{-1}), "spot -1 is off the board");
  EXPECT_REFUSED(board.open(std::array{board.view().grid().spot_count()}), "is off the board");
}

TEST(ANumberCastToAnEnumeration, IsRefusedUnlessItIsOneOfItsValues) {
  const Layout layout = layout_of({".*."});
  EXPECT_REFUSED(Board(layout).apply({static_cast<Action>(4), {{0, 0}}}), "4 is no value of Action");
  EXPECT_REFUSED(deal({beginner, static_cast<FirstClick>(3), {}}, 1), "3 is no value of FirstClick");
  const auto strength = static_cast<Strength>(-1);
  EXPECT_REFUSED(Bot({strength, {}}), "-1 is no value of Strength");
  EXPECT_REFUSED(FastBot(strength), "-1 is no value of Strength");
  EXPECT_REFUSED(analyse(View({2, 2}, 1), {strength}), "-1 is no value of Strength");
}

TEST(ANumberCastToAnEnumeration, IsRefusedForAFileToo) {
  const auto format = static_cast<Format>(99);
  EXPECT_REFUSED(parse_fields({"", "1 1\n.\n", format}), "99 is no value of Format");
  EXPECT_REFUSED(to_bytes(View({2, 2}, 1), format), "99 is no value of Format");
  Recording game{layout_of({".*."})};
  game.mouse.events = {{static_cast<MouseAction>(77)}};
  EXPECT_REFUSED(to_bytes(game, Format::rawvf), "77 is no value of MouseAction");
  game.moves = {{static_cast<Action>(9)}};
  EXPECT_REFUSED(judge_game(game), "9 is no value of Action");
}

class WrongDecision : public ::testing::Test {
 protected:
  View view = view_of({"1.1.."}, 2);
  Decision proof = Bot({.start = {}, .flags = false}).next(view);
  View even = view_of({".1."}, 1);
  Decision guess = Bot().next(even);
};

TEST_F(WrongDecision, TheRightOnesAreExplained) {
  EXPECT_THAT(explain(view, proof), ::testing::HasSubstr("(0,2)"));
  EXPECT_THAT(explain(even, guess), ::testing::HasSubstr("50%"));
  EXPECT_THAT(explain(View({1, 3}, 1), Bot().next(View({1, 3}, 1))), ::testing::HasSubstr("No number"));
}

TEST_F(WrongDecision, ItsMoveMustBeOpenToPlay) {
  EXPECT_REFUSED(explain(view, Decision()), "its move has no square");
  EXPECT_REFUSED(explain(view_of({"1.11."}, 2), proof), "a square of its move is open");
  EXPECT_REFUSED(explain(even, proof), "(0,3) is off the board");
  EXPECT_REFUSED(explain(even, Bot().next(View({1, 3}, 1))), "it is for a first move");
}

TEST_F(WrongDecision, AProofMustHold) {
  EXPECT_REFUSED(explain(view_of({"1...."}, 2), proof), "a clue is covered");
  EXPECT_REFUSED(explain(view_of({"1.2.."}, 2), proof), "is not proved so");
  EXPECT_THROW(explain(view_of({"1.8.."}, 2), proof), Contradiction);
  proof.reason.clues = {{0, 0}};
  EXPECT_REFUSED(explain(view, proof), "its clues do not prove its move");
}

TEST_F(WrongDecision, AGuessMustHaveItsRisk) {
  EXPECT_REFUSED(explain(view_of({".1.", "..."}, 1), guess), "its risk is not that of its square");
  guess.reason.win_chance = 2;
  EXPECT_REFUSED(explain(even, guess), "a chance is not from 0 to 1");
}

}  // namespace

}  // namespace minesweeper::testing
