#include "arena/fixtures.hpp"

namespace minesweeper::arena {
namespace {

const std::string example_player = "python3 '" + examples + "/player.py'";

class Arena : public InFolder {
 protected:
  static testing::Outcome arena(const std::vector<std::string>& players, const std::string& options) {
    std::vector<std::string> words = testing::split_at(' ', "arena " + options);
    for (const std::string& command : players) {
      words.insert(words.end(), {"--player", command});
    }
    return run_words(words);
  }

  static Json report(const std::vector<std::string>& players, const std::string& options) {
    return Json::parse(arena(players, options + " --json").out);
  }

  /// Options for games that `open 0,2` wins, and `open 0,1` loses.
  std::string easy_games(int count) { return "--threads 1 --boards " + file("boards", repeated("1 3\n.*.\n", count)); }

  std::string winner() { return player("echo open 0,2"); }
  std::string loser() { return player("echo open 0,1"); }

  /// A player that misbehaves in the first of three games must lose that one, and no more.
  void expect_one_forfeit(const std::string& misdeed, const std::string& fault, const std::string& cause) {
    const std::string command = player("if mkdir $here/once 2>&-; then " + misdeed + "; else echo open 0,2; fi");
    const Json standing = report({command}, easy_games(3) + " --move-time 60000")["players"][0];
    EXPECT_EQ(standing["wins"], 2);
    EXPECT_EQ(standing[fault], 1);
    EXPECT_THAT(standing["first_forfeit_cause"].get<std::string>(), HasSubstr(cause));
  }

  /// Whether the process whose id is in the file has ended, though nobody may have collected it yet.
  bool has_ended(const std::string& name) {
    const std::string status = text_of_file("/proc/" + lines_in(text_of_file(path(name))).at(0) + "/stat");
    return status.empty() || status.find(") Z ") != std::string::npos;
  }
};

TEST_F(Arena, ScoresTheEngineAsBenchScoresTheBot) {
  const std::string games = "--rows 6 --columns 7 --mines 8 --games 60 --seed 4";
  const Json match = report({program + " engine --strength fast", "builtin:fast"}, games + " --threads 2");
  EXPECT_THAT(match["players"][0]["name"].get<std::string>(), StartsWith("minesweeper "));
  EXPECT_EQ(match["players"][0]["wins"], json_of("bench --strength fast " + games)["wins"]);
  EXPECT_EQ(match["players"][0]["outplayed"], Json({0, 0}));
  EXPECT_EQ(match["players"][1]["outplayed"], Json({0, 0}));
}

TEST_F(Arena, LetsTheExamplePlayerWinWhatNeedsNoGuess) {
  const std::string boards = file("boards", "3 4\n...*\n....\n....\n" + coin_toss);
  EXPECT_THAT(arena({example_player}, "--boards " + boards).out, HasSubstr("Player 1: example\n  Won 2 of 3 games"));
}

TEST_F(Arena, SaysWhichPlayerIsStronger) {
  EXPECT_THAT(arena({"builtin:fast", loser(), winner()}, easy_games(10)).out,
              AllOf(HasSubstr("Player 1 minus player 2: +100.00 points"),
                    HasSubstr("Player 1 (builtin:fast) is stronger than player 2 (test)."),
                    HasSubstr("Player 2 (test) is weaker than player 3 (test)."),
                    HasSubstr("not yet known. About 99 games would tell a gap of 11.5 points.")));
}

TEST_F(Arena, WritesEachPlayersResultOfEachGame) {
  arena({winner(), player("echo pass")}, easy_games(1) + " --results " + path("results"));
  EXPECT_EQ(text_of_file(path("results")),
            R"({"game":0,"seed":null,"players":[{"result":"won"},{"result":"lost","fault":"illegal",)"
            R"("cause":"expected 'open ROW,COLUMN', but found 'pass'"}]})"
            "\n");
}

TEST_F(Arena, KeepsTheDialogue) {
  arena({"builtin:fast", player("echo hmm >&2; echo info thinking; echo open 0,7")},
        easy_games(1) + " --log " + path("log"));
  EXPECT_THAT(lines_in(text_of_file(path("log"))),
              ::testing::UnorderedElementsAre("# game 0, player 2", "> hello 1", "< ready test", "> game 1 3 1",
                                              "> see 0,0,1", "! hmm", "< info thinking", "< open 0,7",
                                              StartsWith("# illegal: 0,7 is off the board")));
}

TEST_F(Arena, StopsASequentialTestAtTheGameThatDecides) {
  EXPECT_THAT(arena({winner(), loser()}, easy_games(50) + " --sprt 0,+50"),
              FieldsAre(0, HasSubstr("SPRT decided after 8 games for HIGH"), ""));
  EXPECT_THAT(arena({winner(), loser()}, easy_games(3) + " --sprt -0.5,0.5").out, HasSubstr("undecided after 3 games"));
}

TEST_F(Arena, DecidesAtTheSameGameOnAnyNumberOfThreads) {
  const Json match = report({"builtin:fast", "builtin:fast"}, "--sprt 0,5 --threads 4 --mines 0");
  EXPECT_EQ(match["sprt"]["decision"], "low");
  EXPECT_EQ(match["players"][0]["games"], 58);
  EXPECT_EQ(match["partial"], false);
}

TEST_F(Arena, OutlivesGarbage) { expect_one_forfeit(R"(printf '\033\377\n')", "illegal", R"(found '??')"); }

TEST_F(Arena, OutlivesAFlood) { expect_one_forfeit("cat /dev/zero", "illegal", "more than 16 MiB"); }

TEST_F(Arena, OutlivesACrashAndQuotesItsLastWords) {
  expect_one_forfeit(R"(printf 'Traceback\nKeyError\n' >&2; exit 3)", "crashes", "status 3, saying: KeyError");
}

TEST_F(Arena, SeesACrashThatAChildHidesAndEndsTheChild) {
  expect_one_forfeit("sleep 600 & echo $! > $here/child; kill -9 $$", "crashes", "was killed by signal 9");
  EXPECT_TRUE(comes_true([this] { return has_ended("child"); }));
}

TEST_F(Arena, OutlivesAPlayerThatHangsOrChattersForEver) {
  const Json match = report({player("sleep 600"), player("yes >&2"), player("while :; do echo info; done")},
                            easy_games(1) + " --move-time 100");
  EXPECT_THAT(match["players"], Each(::testing::ResultOf([](const Json& one) { return one["timeouts"]; }, 1)));
}

TEST_F(Arena, OutlivesAPlayerThatNeverReads) {
  const std::string boards = file("boards", "150 150\n" + repeated(std::string(148, '.') + "*.\n", 150));
  EXPECT_THAT(arena({"sh -c 'echo ready deaf; exec sleep 600'"}, "--move-time 200 --boards " + boards).out,
              HasSubstr("0 illegal replies, 1 timeout, 0 crashes. The first was in game 0:\n    it did not read its"));
}

TEST_F(Arena, NamesAPlayerThatNeverGreetsByItsCommand) {
  EXPECT_THAT(arena({"false \x1b"}, "--games 2 --seed 1").out,
              AllOf(HasSubstr("Player 1: false ?\n"), HasSubstr("2 crashes. The first was in game 0 (seed ")));
}

TEST_F(Arena, GivesAPlayerNoOpenFileButItsStreams) {
  arena({player("ls -l /proc/$$/fd > $here/files; echo open 0,2")}, easy_games(1));
  EXPECT_THAT(text_of_file(path("files")), AllOf(HasSubstr("pipe:"), Not(HasSubstr("boards"))));
}

TEST_F(Arena, EndsAPlayerThatIgnoresQuit) {
  arena({player("echo open 0,2", "echo $$ > $here/id; echo ready stubborn", "quit) sleep 600;;")}, easy_games(1));
  EXPECT_TRUE(has_ended("id"));
}

TEST_F(Arena, ReportsAndEndsItsPlayersWhenItIsTerminated) {
  const std::string command = player("echo $$ > $here/id; kill -TERM $PPID; sleep 600");
  EXPECT_THAT(arena({command}, easy_games(1) + " --move-time 600000 --json"),
              FieldsAre(130, HasSubstr(R"("partial":true)"), ""));
  EXPECT_TRUE(has_ended("id"));
}

TEST_F(Arena, BlamesTheSystemWhenItRunsOutOfPipes) {
  const std::string eight_players = repeated(" --player '" + winner() + "'", 8);
  EXPECT_THAT(shell("(ulimit -n 30; exec minesweeper arena " + easy_games(1) + eight_players + ")"),
              FieldsAre(1, "", HasSubstr("cannot open a pipe to a player")));
}

TEST_F(Arena, RefusesWhatItCannotDo) {
  EXPECT_THAT(run_line("arena"), is_refused_with("needs a --player"));
  EXPECT_THAT(arena({"builtin:best"}, "--json"), is_refused_with("not 'builtin:best'"));
  EXPECT_THAT(arena({path("absent")}, "--json"), is_refused_with("absent': No such file"));
  EXPECT_THAT(arena({"a"}, "--sprt 0,1"), is_refused_with("give --player twice"));
  EXPECT_THAT(arena({"a", "b"}, "--sprt 0,1 --shard 1/2"), is_refused_with("cannot be used with --shard"));
  EXPECT_THAT(arena({"a"}, "--results " + path("x") + " --log " + path("x")), is_refused_with("would overwrite"));
  EXPECT_THAT(arena({"builtin:fast"}, "--check"), is_refused_with("must be a program"));
  EXPECT_THAT(arena({"a"}, "--check --games 3"), is_refused_with("games of its own"));
}

TEST_F(Arena, RefusesBoundsThatMakeNoTest) {
  for (const std::string bounds : {"1", "1,0", "0,100", "0,", ",1", "0,1,2", "a,b", "nan,1", "0,1e999"}) {
    EXPECT_THAT(arena({"a", "b"}, "--sprt " + bounds), is_refused_with("--sprt takes LOW,HIGH")) << bounds;
  }
}

TEST_F(Arena, FindsTheEngineAndTheExampleCompliant) {
  EXPECT_THAT(arena({program + " engine --strength fast"}, "--check").out,
              HasSubstr("The player follows the protocol."));
  EXPECT_EQ(report({example_player}, "--check")["passed"], true);
}

TEST_F(Arena, ChecksNoFurtherThanAFailedGreeting) {
  EXPECT_THAT(lines_in(arena({player(":", "echo hi")}, "--check --log " + path("log")).out),
              ElementsAre(StartsWith("FAIL  answers 'hello'"), HasSubstr("expected 'ready NAME', but found 'hi'"), "",
                          HasSubstr("does not follow the protocol")));
  EXPECT_THAT(text_of_file(path("log")), HasSubstr("> hello 1\n< hi\n# illegal: "));
}

TEST_F(Arena, CatchesAPlayerThatSpeaksOutOfTurn) {
  const std::string command = "sh " + file("chatty", program + " engine --strength fast; echo bye");
  EXPECT_THAT(arena({command}, "--check").out,
              AllOf(HasSubstr("ok    plays legal moves"),
                    HasSubstr("exits on 'quit'\n        it wrote 'bye' when no reply was due")));
}

TEST_F(Arena, GivesUpACheckThatIsInterrupted) {
  EXPECT_THAT(arena({player(":", "kill -INT $PPID; sleep 600")}, "--check --move-time 600000"),
              FieldsAre(130, "", HasSubstr("the check was interrupted")));
}

}  // namespace
}  // namespace minesweeper::arena
