// `coach` and `drill` on the games that `play` has kept, and `drill` on a real terminal.

#include <gmock/gmock.h>

#include <tuple>

#include "helpers/coached_games.hpp"
#include "helpers/command_line.hpp"
#include "helpers/environment.hpp"
#include "helpers/pictures.hpp"
#include "helpers/tmux.hpp"
#include "play/platform.hpp"
#include "play/storage/game_store.hpp"

namespace minesweeper::testing {

using ::testing::AllOf;
using ::testing::FieldsAre;
using ::testing::HasSubstr;

class KeptGames : public ::testing::Test {
 protected:
  /// Each has a layout and a seed of its own. Its first click shows a 1, beside which (0,1) is a certain mine.
  play::Record game_with(const std::vector<Square>& clicks) {
    ++games;
    play::Record record = play::record_of(layout_of({".*." + std::string(games, '.')}), std::nullopt);
    record.source = play::Source::seed;
    record.seed = games;
    record.seen = false;
    for (const Square square : clicks) {
      record.steps.push_back({Action::open, square});
    }
    return record;
  }

  void keep(const play::Record& record, play::Status status) { store.put_away(record, status, {}); }
  void lose() { keep(game_with({{0, 0}, {0, 1}}), play::Status::lost); }

  Workspace home;
  Variable data{"XDG_DATA_HOME", home.path("")};
  Variable state{"XDG_STATE_HOME", home.path("")};
  Variable config{"XDG_CONFIG_HOME", home.path("")};
  Variable language{"LANGUAGE", "en"};
  std::vector<Text> problems;
  play::GameStore store{home.path("minesweeper/games.db"), problems};
  std::size_t games = 0;
};

TEST_F(KeptGames, AreNoneAtFirstAndTheUserIsToldWhatToDo) {
  EXPECT_THAT(run_line("coach"), FieldsAre(0, "", HasSubstr("play some with 'minesweeper play'")));
  EXPECT_THAT(output_of("coach --json"), HasSubstr(R"({"games":0,"wins":0,"levels":[],)"));
  EXPECT_THAT(run_line("drill --json"), FieldsAre(0, "", HasSubstr("play has kept no game yet")));
  EXPECT_THAT(run_line("drill", {.terminal = true}), FieldsAre(0, "", HasSubstr("no games yet")));
}

TEST_F(KeptGames, AreCoachedWithoutThePracticeThatRepeatsThem) {
  lose();
  play::Record practice = game_with({{0, 0}, {0, 1}});
  practice.practice = true;
  keep(practice, play::Status::lost);
  EXPECT_THAT(output_of("coach --json"), AllOf(HasSubstr(R"({"games":1,)"), HasSubstr(R"("sampling":"complete")")));
  EXPECT_THAT(output_of("coach --language es"), HasSubstr("partida 1 ("));
}

TEST_F(KeptGames, AreDrilledByTheCommandThatTheCoachGives) {
  lose();
  EXPECT_THAT(output_of("coach"), ::testing::EndsWith(" minesweeper drill --mistake known-mine\n"));
  EXPECT_THAT(output_of("drill --mistake known-mine --json"), HasSubstr(R"({"position":["1HHH"],)"));
  EXPECT_THAT(run_line("drill --mistake wrong-flag", {.terminal = true}),
              FieldsAre(0, "", HasSubstr("no such mistake to drill")));
}

TEST_F(KeptGames, AreTheDefaultAndHaveNoPlayersToChooseFrom) {
  EXPECT_THAT(output_of("coach --help"), HasSubstr("coach [OPTIONS] [FILE]...\n"));
  EXPECT_THAT(run_line("coach --player Ada"), is_refused_with("need a FILE"));
}

TEST_F(KeptGames, AreNotOverwrittenByThePage) {
  lose();
  EXPECT_THAT(run_line("coach --html " + home.path("minesweeper/games.db")), is_refused_with("would overwrite"));
}

TEST_F(KeptGames, StandInForNoBadFile) {
  lose();
  EXPECT_THAT(run_line("drill " + home.file("cut.avf", ""), {.terminal = true}),
              FieldsAre(2, "", HasSubstr("found 0 of 10 puzzles: no file could be read")));
}

TEST(TheRealDrill, SetsAMissedPuzzleAgainInTheNextRun) {
  play::Tmux tmux;
  tmux.start("drill --pattern 1-2-1 --count 1 --seed 1");
  ASSERT_TRUE(tmux.shows("Puzzle 1 of 1"));
  tmux.send("g");
  ASSERT_TRUE(tmux.shows("An answer is "));
  const std::string first = text_of_file(tmux.home.path("answer"));
  tmux.send("q");
  EXPECT_TRUE(tmux.shows("left with 0"));
  EXPECT_TRUE(tmux.shows("Still missed: 1."));
  tmux.expect_a_restored_terminal();
  tmux.start("drill --pattern 1-2-1 --count 1 --seed 2");
  ASSERT_TRUE(tmux.shows("Puzzle 1 of 1"));
  tmux.send("g");
  EXPECT_TRUE(tmux.shows(first.substr(0, first.find("╯"))));
  tmux.send("q");
  EXPECT_TRUE(tmux.shows("left with 0"));
}

TEST(TheRealDrill, TakesFilesAndTheOptionsOfTheScreen) {
  play::Tmux tmux;
  std::ignore = tmux.home.file("game.txt", coached_games::missed_pattern);
  tmux.start("drill game.txt --ascii --color never --language es");
  ASSERT_TRUE(tmux.shows("Ejercicio 1 de 1"));
  tmux.send("Down Space");
  ASSERT_TRUE(tmux.shows("(2,1) es correcta!"));
  tmux.send("Enter Enter");
  EXPECT_TRUE(tmux.shows("left with 0"));
  EXPECT_TRUE(tmux.shows("A la primera: 1 de 1."));
}

}  // namespace minesweeper::testing
