#include "helpers/lost_games.hpp"
#include "web/asking.hpp"

namespace minesweeper::testing {

class WebGames : public WebDoor {
 protected:
  std::string bot_log() { return text(ask("watch", {{"seed", "42"}})["json"]); }
};

TEST_F(WebGames, AReplayGetsItsVerdict) {
  Document answer = ask("review", {}, lost_games::known_mine);
  EXPECT_EQ(answer["game"]["verdict"]["name"], "known-mine");
  EXPECT_EQ(Document::parse(text(answer["json"]))["verdict"], "known-mine");
}

TEST_F(WebGames, AFileOfSeveralGamesIsCountedUntilOneIsChosen) {
  const std::string logs = bot_log() + bot_log();
  EXPECT_EQ(ask("review", {}, logs).dump(), R"({"count":2,"warnings":[]})");
  EXPECT_EQ(ask("review", {{"index", "1"}}, logs)["game"]["title"], "file#2");
}

TEST_F(WebGames, ABoardTooLargeForAPageIsRefused) {
  std::string script = "11 1000\n";
  for (int row = 0; row < 11; ++row) {
    script += std::string(1000, '.') + '\n';
  }
  EXPECT_EQ(ask("review", {}, script + "open 0 0\n")["error"],
            "file: the page takes a board of at most 10000 squares, not 11000");
}

TEST_F(WebGames, TheBotPlaysASeedAndTellsItsProgress) {
  Document answer = ask("watch", {{"seed", "42"}, {"level", "Beginner"}});
  EXPECT_THAT(text(answer["game"]["facts"][0]), HasSubstr("first click unprotected; seed 42; strength strong"));
  EXPECT_THAT(text(answer["json"]), HasSubstr(R"("result":"won")"));
  EXPECT_EQ(progress.back(), std::pair(71, 71));
}

TEST_F(WebGames, TheBotPlaysABoardOfAnySizeThatAPageTakes) {
  Document answer = ask("watch", {{"level", "intermediate"}, {"columns", "5"}, {"mines", "3"}, {"start", "7,2"}});
  EXPECT_THAT(text(answer["game"]["facts"][0]), StartsWith("16 rows, 5 columns, 3 mines"));
  EXPECT_EQ(answer["game"]["moves"][0]["squares"].dump(), "[[7,2]]");
  EXPECT_EQ(ask("watch", {{"rows", "101"}, {"columns", "100"}})["error"],
            "file: the page takes a board of at most 10000 squares, not 10100");
}

TEST_F(WebGames, ABoardThatCannotBeDealtIsRefused) {
  EXPECT_EQ(ask("watch", {{"rows", "0"}})["error"], "--rows takes a whole number from 1 to 1000, not '0'");
  EXPECT_EQ(ask("watch", {{"mines", "82"}})["error"], "--mines takes a whole number from 0 to 81, not '82'");
  EXPECT_EQ(ask("watch", {{"rows", "1"}})["error"], "a 1x9 board holds 0 to 9 mines, not 10");
}

TEST_F(WebGames, TheCoachCanLeaveOutRepeats) {
  ask("new-report", {{"unique", "1"}});
  ask("study", {}, lost_games::known_mine);
  ask("study", {}, lost_games::known_mine);
  EXPECT_EQ(Document::parse(text(ask("report", {})["json"]))["games"], 1);
}

TEST_F(WebGames, TheDrillCommandNamesAFolderForItsFiles) {
  for (const std::string name : {"club/a", "club/old/b", "c"}) {
    ask("study", {{"name", name}}, lost_games::known_mine);
  }
  EXPECT_EQ(Document::parse(text(ask("report", {})["json"]))["practice"][0]["command"],
            "minesweeper drill --mistake known-mine club c");
}

TEST_F(WebGames, TheCoachReportsOnTheGoodFilesAndCountsTheBad) {
  ask("study", {}, lost_games::bad_luck);
  ask("new-report", {});
  EXPECT_THAT(text(ask("study", {}, lost_games::known_mine)["games"][0]["line"]), StartsWith("file: lost, known-mine"));
  EXPECT_TRUE(ask("study", {}, "no game").contains("error"));
  Document answer = ask("report", {});
  Document report = Document::parse(text(answer["json"]));
  EXPECT_EQ(report["games"], 1);
  EXPECT_EQ(report["bad_files"], 1);
  EXPECT_THAT(text(answer["html"]), HasSubstr("minesweeper drill"));
}

TEST_F(WebGames, TheCoachCanKeepToOnePlayer) {
  const std::string replay =
      "RawVF_Version: Rev5\nPlayer: Ada\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n"
      "0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n1.000 lc 2 1 (24 8)\n1.000 lr 2 1 (24 8)\n";
  ask("new-report", {{"player", "Ada"}});
  EXPECT_EQ(ask("study", {{"player", "Ada"}}, lost_games::known_mine)["games"].size(), 0);
  EXPECT_EQ(ask("study", {{"player", "Ada"}}, replay)["games"].size(), 1);
  Document answer = ask("report", {{"player", "Ada"}});
  EXPECT_EQ(answer["players"].dump(), R"(["Ada"])");
  EXPECT_THAT(text(answer["html"]), HasSubstr("--player Ada"));
}

}  // namespace minesweeper::testing
