#include "formats/pictures/encoding.hpp"
#include "formats/pictures/scenes.hpp"
#include "web/asking.hpp"

namespace minesweeper::testing {

class WebReading : public WebDoor {
 protected:
  static pictures::Picture game() {
    return shots::with_displays(shots::screenshot_of(shots::beginner_rows()), "008", "027");
  }
};

TEST_F(WebReading, GivesAPositionAsTheWordsOfALink) {
  EXPECT_EQ(ask("read", {}, "3x2x1\n1HH\nFHH\n")["read"].dump(), R"({"cut":"","mines":"1","position":"1HH-FHH"})");
  EXPECT_EQ(ask("read", {{"cut", "Left, top"}}, "1 1 ?\n? ? ?\n")["read"].dump(),
            R"({"cut":"top,left","mines":"","position":"11H-HHH"})");
}

TEST_F(WebReading, GivesOneOfSeveralPositions) {
  Document answer = ask("read", {{"index", "1"}, {"from", "mine"}}, "3x1x1\n1HH\n4x1x1\nHH1H\n");
  EXPECT_EQ(answer["count"], 2);
  EXPECT_EQ(answer["read"]["position"], "HH1H");
  EXPECT_THAT(text(answer["heading"]), StartsWith("Position 2 of 2"));
}

TEST_F(WebReading, OffersTheOptionsThatSettleADoubt) {
  const std::string board = "1 1 @\n@ @ @\n";
  Document refusal = ask("read", {}, board);
  EXPECT_THAT(text(refusal["error"]), HasSubstr("'@'"));
  EXPECT_EQ(ask("read", {{"covered", text(refusal["remedy"]["covered"])}}, board)["read"]["position"], "11H-HHH");
}

TEST_F(WebReading, SaysThatAScreenshotsTotalIsFromItsCounter) {
  Document answer = ask("read", {}, shots::png_of(game()));
  EXPECT_EQ(answer["read"]["mines"], "10");
  EXPECT_THAT(text(answer["warnings"][0]), StartsWith("The total of 10 mines is taken from the counter"));
}

TEST_F(WebReading, GivesADoubtfulScreenshotWithTheSquaresToCheck) {
  pictures::Picture picture = game();
  shots::draw_mark(picture, 6, 2, '^', 0x8000a0);
  Document answer = ask("read", {}, shots::png_of(picture));
  EXPECT_EQ(answer["error"], "file: cannot be read for sure at (6,2)");
  EXPECT_EQ(answer["doubts"].dump(), "[[6,2]]");
  EXPECT_EQ(answer["read"]["mines"], "10");
  EXPECT_THAT(text(answer["read"]["position"]), StartsWith("0001F1000-000111011-"));
}

}  // namespace minesweeper::testing
