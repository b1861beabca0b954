#include <gmock/gmock.h>

#include "helpers/command_line.hpp"

namespace minesweeper::testing {

using ::testing::FieldsAre;
using ::testing::HasSubstr;

TEST(Program, TellsItsVersion) {
  EXPECT_THAT(output_of("--version"), ::testing::MatchesRegex("minesweeper [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Program, PrintsUsageWhenBareAndOffATerminal) { EXPECT_EQ(output_of(""), output_of("--help")); }

TEST(Program, HasHelpWithExamplesForEveryCommand) {
  for (const std::string& command :
       split_at(' ', "--bot play script analyse review coach drill generate convert bench merge arena engine")) {
    EXPECT_THAT(output_of("--help"), HasSubstr("\n  " + command + ' '));
    EXPECT_THAT(output_of(command + " --help"), HasSubstr("\nExamples:\n  "));
  }
}

TEST(Program, KnowsOtherSpellings) {
  EXPECT_EQ(output_of("analyze -h"), output_of("help analyse"));
  EXPECT_EQ(output_of("bot --seed 42"), output_of("--seed 42 --bot"));
}

TEST(Program, TakesEverySeed) {
  EXPECT_THAT(output_of("--bot --seed 18446744073709551615"), HasSubstr("18446744073709551615"));
}

TEST(Program, DoesNotEchoEscapeCodes) { EXPECT_THAT(run_line("\x1b[2J"), is_refused_with("'\\x1b[2J'")); }

TEST(Program, EndsWithTheCodeThatACommandChooses) {
  EXPECT_THAT(run_line("play"), is_refused_with("needs a terminal"));
}

TEST(Process, NeverWritesAReportOverItsInput) {
  const Workspace workspace;
  for (const std::string line :
       {"review F --html F", "review - --html F <F", "analyse F --svg F", "--bot --board F --html F",
        "bench --boards F --results F", "arena --player builtin:fast --boards F --log F",
        "arena --player 'sh ./F' --results F", "arena --check --player 'sh ./F' --log F"}) {
    const std::string input = workspace.file("F", "1 2\n.*\n");
    EXPECT_THAT(outcome_in_shell("minesweeper " + line, workspace), is_refused_with("would overwrite 'F'")) << line;
    EXPECT_EQ(text_of_file(input), "1 2\n.*\n");
  }
}

TEST(Process, ConvertsAFileInPlace) {
  EXPECT_THAT(outcome_in_shell("printf '1 2\\n.*\\n' >F; minesweeper convert F --to mbf-hex --output F; cat F"),
              prints(::testing::StartsWith("02 01 00 01")));
}

TEST(Process, PrintsWhatTheLibraryDoes) {
  EXPECT_THAT(outcome_in_shell("NO_COLOR= minesweeper --bot --seed 42"), prints(output_of("--bot --seed 42")));
}

TEST(Process, ReadsAScriptFromStandardInput) {
  EXPECT_THAT(outcome_in_shell("printf '1 2\\n.*\\nopen 0 0\\n' | minesweeper script -"),
              prints(::testing::EndsWith("GOOD JOB!\n")));
}

TEST(Process, ReportsAWriteThatFails) {
  EXPECT_THAT(outcome_in_shell("minesweeper --version 1</dev/null"),
              FieldsAre(1, "", "minesweeper: cannot write to standard output: Bad file descriptor\n"));
}

TEST(Process, EndsQuietlyAtAClosedPipe) {
  EXPECT_THAT(
      outcome_in_shell("{ minesweeper --bot --rows 150 --columns 150 --mines 0 --style kata; echo $? >&2; } | true"),
      FieldsAre(0, "", "0\n"));
}

/// The exit code after a signal. The log is longer than a pipe holds, so the program is still running once its first
/// line has been read.
Outcome outcome_of_signal(const std::string& name) {
  return outcome_in_shell(
      "{ sh -c 'echo $$; exec minesweeper --bot --rows 199 --columns 199 --mines 0 --style kata'; echo $? >&2; } | "
      "{ read -r id; read -r title; kill -" +
      name + " $id; cat >/dev/null; }");
}

TEST(Process, EndsWith130AtCtrlC) { EXPECT_THAT(outcome_of_signal("INT"), FieldsAre(0, "", "130\n")); }

// A real limit would also cut short the files that record coverage.
TEST(Process, OutlivesTheSignalOfALimitOnFileSize) { EXPECT_THAT(outcome_of_signal("XFSZ"), FieldsAre(0, "", "0\n")); }

}  // namespace minesweeper::testing
