#include "arena/run/weighted_rollout.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <memory>

#include "minesweeper/domain/deal.hpp"
#include "support/chance/interval.hpp"

namespace minesweeper::arena {
namespace {

double plain_result(Player& bot, const Layout& layout) {
  Board board(layout);
  board.apply({Action::open, {{0, 0}}});
  bot.begin(board.view());
  while (!board.is_over()) {
    board.open(bot.next(board.view()).spots);
  }
  return board.result() == Result::won ? 1 : 0;
}

TEST(WeightedRollout, AgreesWithPlainPlayAndHasLessNoise) {
  const auto bot =
      std::make_unique<Player>(trained_nets(), SearchLimits{.endgame_layouts = 20, .root = {.ranked = {2}}});
  chance::Mean plain;
  chance::Mean weighted;
  chance::Mean difference;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    const Layout layout = deal({{{4, 5}, 5}, FirstClick::safe, {0, 0}}, seed);
    const double won = plain_result(*bot, layout);
    const double value = WeightedRollout(*bot, layout, seed).value_from({0, 0});
    plain.add(won);
    weighted.add(value);
    difference.add(value - won);
  }
  EXPECT_LT(std::abs(difference.value()), 1.5 * difference.margin());
  EXPECT_LT(weighted.margin(), 0.7 * plain.margin());
}

}  // namespace
}  // namespace minesweeper::arena
