#include "play/model/replay.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/files.hpp"
#include "play/boards.hpp"
#include "review/review.hpp"
#include "support/chance/random.hpp"

namespace minesweeper::play {
namespace {

class TheLastGame : public ::testing::Test {
 protected:
  Review reviewed() { return review_game(read_recording({"replay", platform.files.at(StoredFile::last_game)})); }

  FakePlatform platform;
};

TEST_F(TheLastGame, KeepsWastedAndCancelledClicksOfEachButton) {
  UiDriver ui(platform, with_layout(coin_toss()));
  ui.click({0, 0});
  ui.click({4, 0});
  ui.flag({4, 0});
  ui.flag({5, 0});
  ui.flag({5, 1});
  ui.click({5, 0});
  ui.hold({5, 1});
  ui.release({4, 1});
  ui.wait(2500);
  ui.click({5, 1});
  EXPECT_THAT(ui.words(), HasSubstr("Time: 2.50 s. 3BV: 2. 3BV/s: 0.80. Efficiency: 25%."));
  const Review review = reviewed();
  EXPECT_EQ(review.game.clicks, (Clicks{4, 3, 1}));
  EXPECT_EQ(review.moves.size(), 3);
  EXPECT_EQ(review.bbbv_per_second(), 0.8);
  EXPECT_EQ(review.efficiency(), 0.25);
}

TEST_F(TheLastGame, HasNoExtraClicksWhereAFloodLiftedAFlag) {
  UiDriver ui(platform, with_layout(coin_toss()));
  ui.flag({2, 1});
  ui.click({0, 0});
  ui.click({5, 1});
  EXPECT_EQ(reviewed().result, Result::won);
  EXPECT_EQ(reviewed().game.clicks, (Clicks{2, 1, 0}));
}

TEST_F(TheLastGame, MeasuresALossByWhatWasCleared) {
  UiDriver ui(platform, with_layout(coin_toss()));
  ui.click({0, 0});
  ui.wait(2000);
  ui.click({5, 0});
  EXPECT_THAT(ui.words(), HasSubstr("3BV: 1 of 2. 3BV/s: 0.50. Efficiency: 50%."));
}

TEST_F(TheLastGame, IsWonEvenIfFlagsWonIt) {
  platform.files[StoredFile::settings] = R"({"version":1,"flags_win":true})";
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  ui.flag({5, 0});
  EXPECT_EQ(reviewed().result, Result::won);
}

void click_at_random(Game& game, chance::Random& random) {
  const Square square{random.below(6), random.below(6)};
  const auto action = static_cast<Action>(random.below(4));
  if (game.allows(action, square)) {
    game.play(action, square);
  } else {
    game.count_click(action, square, Effect::wasted);
  }
  game.pass(Millis{100});
}

Game random_game(std::uint64_t seed) {
  chance::Random random(seed);
  Game game(record_of(deal({{{6, 6}, 5}, FirstClick::unprotected, {}}, seed), {}));
  while (!game.is_over()) {
    click_at_random(game, random);
  }
  return game;
}

TEST(AReplay, HasTheResultClicksAndFiguresOfAnyGame) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Game game = random_game(seed);
    const Review review = review_game(read_recording({"replay", write_game(replay_of(game), Format::rawvf)}));
    ASSERT_EQ(review.result, game.result()) << seed;
    ASSERT_EQ(review.game.clicks.total(), game.record().steps.size()) << seed;
    ASSERT_EQ(review.game.time_ms, game.record().time.count()) << seed;
    ASSERT_THAT(figures_of(game).english, HasSubstr(fmt::format("Efficiency: {:.0f}%", 100 * *review.efficiency())));
  }
}

}  // namespace
}  // namespace minesweeper::play
