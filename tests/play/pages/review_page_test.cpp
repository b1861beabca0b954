#include <gmock/gmock.h>

#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class AfterAGame : public ::testing::Test {
 protected:
  FakePlatform platform;
};

TEST_F(AfterAGame, AProvableMineIsCalledAMistake) {
  UiDriver ui(platform, with_layout(wall(), Square{0, 0}));
  ui.click({0, 2});
  EXPECT_THAT(ui.words(), HasSubstr("A mistake. (0,2) was provably a mine. Press v, then i, to see why."));
  ui.wait(1000);
  EXPECT_TRUE(ui.look_of({0, 1}).style.reverse) << "the number that proves it is marked";
}

TEST_F(AfterAGame, AChordBesideAWrongFlagNamesTheFlag) {
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  ui.flag({5, 1});
  ui.click({4, 0});
  EXPECT_THAT(ui.words(),
              HasSubstr("trusted the flag at (5,1), where there is no mine, and so opened the mine at (5,0)."));
}

TEST_F(AfterAGame, ALostCoinTossIsBadLuck) {
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  ui.click({5, 0});
  EXPECT_THAT(ui.words(), HasSubstr("Not a mistake. (5,0) was a guess with 50% risk."));
}

TEST_F(AfterAGame, ASlowVerdictHoldsUpNothing) {
  platform.holds_jobs = true;
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  ui.click({5, 0});
  EXPECT_THAT(ui.words(), HasSubstr("Judging the move"));
  platform.finish_jobs();
  ui.wait(30);
  EXPECT_THAT(ui.words(), HasSubstr("Not a mistake."));
}

TEST_F(AfterAGame, TheReviewMovesOnWhileTheEngineWorksAndShowsNoWordsOfAnotherMove) {
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  ui.click({5, 0});
  platform.holds_jobs = true;
  ui.type(U"vh");
  platform.finish_jobs();
  ui.wait(30);
  EXPECT_THAT(ui.words(), HasSubstr("Move 1 of 2, at 0.00 s: open (0,0). Judging the move"));
  EXPECT_EQ(ui.app.next_change(), Animation::frame);
  platform.finish_jobs();
  ui.wait(30);
  EXPECT_THAT(ui.words(), HasSubstr("No number shows yet"));
  EXPECT_EQ(ui.app.next_change(), std::nullopt);
}

TEST_F(AfterAGame, ALossCanBeUndoneAsPracticeWhichEarnsNothing) {
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  ui.click({5, 0});
  const std::string loss = platform.files.at(StoredFile::last_game);
  ui.click_on("undo");
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("1 mine · practice"), HasSubstr("The loss stands")));
  EXPECT_EQ(ui.board()[5], "..");
  ui.click({5, 1});
  EXPECT_THAT(ui.words(), AllOf(HasSubstr(good_job), HasSubstr("no best time")));
  EXPECT_EQ(platform.files.at(StoredFile::last_game), loss);
}

TEST_F(AfterAGame, AFatalStartCanBeUndoneToo) {
  UiDriver ui(platform, with_layout(coin_toss(), Square{5, 0}));
  ui.press(U'u');
  ui.click({0, 0});
  ui.wait(2000);
  EXPECT_THAT(ui.words(), HasSubstr("00:02"));
  ui.press(U'n');
  EXPECT_THAT(ui.words(), HasSubstr("Give up this game")) << "a slip costs no practice either";
}

TEST_F(AfterAGame, TheReviewStepsThroughTheOpeningsFromTheLast) {
  UiDriver ui(platform, with_layout({"...", "...", "*.*", "...", "...", "*.."}));
  ui.click({0, 0});
  ui.wait(1500);
  ui.click({3, 0});
  ui.click({0, 0});
  ui.flag({2, 0});
  ui.click({1, 0});
  ui.click({2, 2});
  ui.press(U'v');
  EXPECT_THAT(ui.words(), HasSubstr("Move 4 of 4, at 1.50 s: open (2,2). A mistake"));
  ui.press(keys::left);
  EXPECT_THAT(ui.words(), HasSubstr("Move 3 of 4, at 1.50 s: chord (1,0). The move is provably safe."));
  EXPECT_EQ(ui.board()[2], "Fo!");
  ui.press(keys::end);
  ui.press(U'g');
  EXPECT_THAT(ui.words(), HasSubstr("open (3,0). 11.1% risk. (2,1) was provably safe."));
  EXPECT_EQ(ui.board()[2], "!o!");
  ui.press(keys::home);
  EXPECT_THAT(ui.words(), HasSubstr("Move 1 of 4, at 0.00 s: open (0,0). No number shows yet"));
  ui.press(keys::right);
  EXPECT_THAT(ui.words(), HasSubstr("Move 2 of 4"));
}

TEST_F(AfterAGame, TheReviewLeadsBackToTheEndOrOnToANewGame) {
  UiDriver ui(platform, with_layout(coin_toss(), Square{0, 0}));
  ui.click({5, 1});
  ui.press(U'v');
  EXPECT_THAT(ui.words(), HasSubstr("50% risk. No later number could have settled it"));
  ui.press(keys::escape);
  EXPECT_THAT(ui.words(), HasSubstr(good_job));
  ui.type(U"vn");
  EXPECT_THAT(ui.words(), HasSubstr("Open any square"));
}

TEST_F(AfterAGame, TheReviewGoesThroughAProofAndBackToItsMove) {
  UiDriver ui(platform, with_layout(one_two_one(), Square{0, 0}));
  ui.click({5, 2});
  ui.type(U"vi");
  EXPECT_THAT(ui.words(), HasSubstr("Move 2, why: 1/3 (5,2) is a mine. Pattern: 1-2-1."));
  ui.press(U'i');
  EXPECT_EQ(ui.board()[5], "??.");
  ui.press(U'i');
  EXPECT_EQ(ui.board()[5], "?\?!");
  ui.press(U'u');
  EXPECT_THAT(ui.words(), HasSubstr("why: 2/3"));
  ui.type(U"ii");
  EXPECT_THAT(ui.words(), AllOf(HasSubstr("Move 2 of 2"), HasSubstr("i why")));
}

}  // namespace
}  // namespace minesweeper::play
