#include "web/asking.hpp"

namespace minesweeper::testing {

TEST_F(WebDoor, RefusesARequestThatItDoesNotKnow) {
  EXPECT_EQ(text(ask("fly", {})["error"]), "there is no request 'fly'");
}

TEST_F(WebDoor, RefusesAValueAsTheCommandLineDoes) {
  EXPECT_EQ(text(ask("watch", {{"level", "hard"}})["error"]),
            "--level takes beginner, intermediate or expert, not 'hard'");
  EXPECT_EQ(text(ask("watch", {{"seed", "-1"}})["error"]),
            "--seed takes a whole number from 0 to 18446744073709551615, not '-1'");
  EXPECT_EQ(text(ask("analyse", {{"position", "1H"}, {"mines", "1000001"}})["error"]),
            "--mines takes a whole number from 0 to 1000000, not '1000001'");
}

TEST_F(WebDoor, HasTheCommandLinesLimitOnAFile) {
  EXPECT_EQ(text(ask("read", {}, std::string(16 * 1024 * 1024 + 1, '1'))["error"]),
            "file: is larger than the limit of 16 MiB");
}

TEST(TheDoorForJavaScript, TakesBytesByTheirCount) {
  const char* answer = minesweeper_answer(R"({"ask":"read"})", "2x1x1\n1Hmore", 8, nullptr);
  EXPECT_EQ(Document::parse(answer)["read"]["position"], "1H");
}

}  // namespace minesweeper::testing
