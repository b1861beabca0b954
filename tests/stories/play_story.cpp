#include <gmock/gmock.h>

#include "helpers/ui_driver.hpp"
#include "stories/story.hpp"

namespace minesweeper::story {

TEST(PlayStory, AStuckPlayerIsShownWhereToLookBeforeWhatToDo) {
  as_a("a learner", "a hint that marks the clues first", "I can still find the move myself");
  given("a game in which I see no move");
  testing::FakePlatform platform;
  testing::UiDriver ui(platform, testing::with_layout({"....", "....", "....", "....", "....", "*..*"}, Square{0, 0}));
  when("I ask for a hint");
  ui.press(U'i');
  then("two numbers are marked, and no square");
  EXPECT_THAT(ui.words(), ::testing::HasSubstr("the 2 marked numbers lead to a safe square"));
  EXPECT_EQ(ui.settled_board().back(), "....");
  when("I ask again");
  ui.press(U'i');
  then("I see the square to open, and learn its pattern");
  show(ui.screen());
  EXPECT_EQ(ui.board().back(), "..o.");
  EXPECT_THAT(ui.words(), ::testing::HasSubstr("(5,2) is safe. Pattern: 1-1."));
}

TEST(PlayStory, APlayerWithoutFlagsIsLedToASquareToOpen) {
  as_a("a player who places no flags", "each hint to end in a square to open", "it moves my game on");
  given("a safe square that rests on two mines");
  testing::FakePlatform platform;
  testing::UiDriver ui(platform, testing::with_layout({"..*.", "..*.", "....", "..*.", "..*.", "..*."}, Square{0, 0}));
  when("I go through a hint");
  ui.type(U"ii");
  then("it proves the mines, and then opens the square");
  EXPECT_THAT(ui.words(), ::testing::HasSubstr("(0,2) and (1,2) are mines."));
  ui.type(U"ii");
  EXPECT_EQ(ui.settled_board()[2], " 22.");
}

TEST(PlayStory, ALoserLearnsAtOnceWhetherItWasAMistake) {
  as_a("a player", "a verdict when I lose", "I know whether I could have done better");
  given("a game that has come down to a 50/50");
  testing::FakePlatform platform;
  testing::UiDriver ui(platform, testing::with_layout({"..", "..", "..", "..", "..", "*."}, Square{0, 0}));
  when("I pick the mine");
  ui.click({5, 0});
  then("the game says that it was no mistake");
  EXPECT_THAT(ui.words(), ::testing::HasSubstr("BOOM! - Game Over. Not a mistake."));
}

TEST(PlayStory, AnInterruptedPlayerCarriesOnLater) {
  as_a("a player", "my game kept when I leave", "an interruption costs me nothing");
  given("a game that I left after 42 seconds");
  testing::FakePlatform platform;
  testing::UiDriver before(platform, {.level = intermediate, .seed = 1});
  before.press(U' ');
  before.wait(42'000);
  before.app.close();
  when("I start the game again and accept its offer");
  testing::UiDriver after(platform, {});
  after.click_on("resume");
  then("the board and the clock are as I left them");
  EXPECT_EQ(after.screen(), before.screen());
  EXPECT_THAT(after.words(), ::testing::HasSubstr("00:42"));
}

TEST(PlayStory, ACrashCostsAPlayerNoMove) {
  as_a("a player", "each move kept as I make it", "a crash costs me nothing");
  given("a game that ended with no chance to save");
  testing::FakePlatform platform;
  testing::UiDriver crashed(platform, {.level = intermediate, .seed = 1});
  crashed.press(U' ');
  when("I start the game again");
  testing::UiDriver after(platform, {});
  then("it offers the board as I left it");
  EXPECT_EQ(after.board(), crashed.settled_board());
}

TEST(PlayStory, ASpeedPlayerSeesWhatWastedClicksCost) {
  as_a("a speed player", "3BV/s and efficiency at the end", "I can see what to improve");
  given("a board that two clicks clear");
  testing::FakePlatform platform;
  testing::UiDriver ui(platform, testing::with_layout({"..", "..", "..", "..", "..", "*."}));
  when("I win in four seconds, with one click wasted and one that slid off its square");
  ui.click({0, 0});
  ui.click({4, 0});
  ui.hold({5, 0});
  ui.release({5, 1});
  ui.wait(4000);
  ui.click({5, 1});
  then("all four clicks count");
  EXPECT_THAT(ui.words(), ::testing::HasSubstr("3BV: 2. 3BV/s: 0.50. Efficiency: 50%."));
}

TEST(PlayStory, ASpanishSpeakerPlaysInSpanish) {
  as_a("a Spanish speaker", "the game in my language", "I understand its hints");
  given("a Spanish locale");
  testing::FakePlatform platform;
  platform.locale = play::Language::spanish;
  when("I start a game and ask for a hint");
  testing::UiDriver ui(platform, {});
  ui.press(U'i');
  then("it answers in Spanish");
  EXPECT_THAT(ui.words(), ::testing::HasSubstr("Pista: abrir (2,2) Aún no se ve ningún número"));
}

}  // namespace minesweeper::story
