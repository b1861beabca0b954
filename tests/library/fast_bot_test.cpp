#include "minesweeper/bot/fast_bot.hpp"

#include "helpers/pictures.hpp"
#include "helpers/refusal.hpp"
#include "minesweeper/bot/bot.hpp"
#include "minesweeper/domain/deal.hpp"

namespace minesweeper::testing {
namespace {

template <class AnyBot>
Picture played_by_moves(AnyBot& bot, Board board) {
  while (!board.is_over()) {
    board.apply(bot.next(board.view()).move);
  }
  return picture_of(board.view());
}

TEST(FastBot, EndsEachGameWhereTheProvingBotDoes) {
  FastBot fast(Strength::fast, {2, 2});
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Board board(deal({{{8, 8}, 13}, FirstClick::safe, {2, 2}}, seed));
    Bot proving({Strength::fast, {2, 2}, false});
    const Picture end = played_by_moves(proving, board);
    fast.new_game();
    EXPECT_EQ(played_by_moves(fast, board), end);
    EXPECT_NE(fast.play(board), Result::unfinished);
    EXPECT_EQ(picture_of(board.view()), end);
  }
}

TEST(FastBot, PlaysOnFromABoardWithFlagsInTheWay) {
  Board board(layout_of({".*..."}));
  board.apply({Action::open, {{0, 0}}});
  board.apply({Action::flag, {{0, 2}, {0, 3}}});
  EXPECT_EQ(FastBot().play(board), Result::won);
}

TEST(FastBot, StatesTheRiskOfAGuess) {
  const FastDecision decision = FastBot().next(view_of({".1."}, 1));
  EXPECT_DOUBLE_EQ(decision.risk, 0.5);
  EXPECT_TRUE(decision.exact);
}

TEST(FastBot, OffersAgainTheSafeSquaresThatWereLeftCovered) {
  View view = view_of({".1..."}, 1);
  FastBot bot;
  EXPECT_EQ(bot.next(view).move, (Move{Action::open, {{0, 3}, {0, 4}}}));
  view.show(Square{0, 4}, 0);
  EXPECT_EQ(bot.next(view).move, (Move{Action::open, {{0, 3}}}));
}

TEST(FastBot, LiftsAWrongFlagFirst) {
  EXPECT_EQ(FastBot().next(view_of({"1F1F."}, 2)).move, (Move{Action::unflag, {{0, 3}}}));
}

TEST(FastBot, RefusesToPlayFromAStartOffTheBoard) {
  Board board(layout_of({".*."}));
  EXPECT_REFUSED(FastBot(Strength::fast, {5, 5}).play(board), "(5,5) is off the board");
}

}  // namespace

}  // namespace minesweeper::testing
