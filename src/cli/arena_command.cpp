#include "arena/compliance.hpp"
#include "arena/match.hpp"
#include "cli/commands.hpp"
#include "cli/long_run.hpp"
#include "cli/match_options.hpp"
#include "cli/run_options.hpp"
#include "report/match_text.hpp"
#include "report/run_json.hpp"

namespace minesweeper::cli {
namespace {

constexpr std::uint64_t default_match_games = 1000;

Exit run_match(const Arguments& arguments, Console& console) {
  const arena::MatchSettings settings = read_match_settings(arguments);
  const int threads = read_threads(arguments);
  arena::Schedule schedule = read_schedule(arguments, settings.sprt ? arena::most_games : default_match_games);
  RunFile results(arguments, "--results");
  RunFile log(arguments, "--log");
  RunInterrupt interrupt;
  RunProgress progress(schedule.plan(), console);
  const arena::MatchSummary summary =
      arena::play_match(schedule, settings, threads, interrupt.flag(), [&](const arena::Round& round) {
        results.write(round, arena::result_line);
        log.write(round, arena::dialogue_text);
        progress.count_game(round.scores.front().won);
      });
  progress.wipe();
  results.finish(summary.partial, console);
  log.finish(summary.partial, console);
  console.out << (arguments.has("--json") ? summary_json(summary, MINESWEEPER_VERSION) : summary_text(summary));
  return exit_of_run(summary.partial);
}

std::vector<arena::Finding> findings_on(const arena::MatchSettings& settings) {
  try {
    return arena::check_compliance(settings.entrants.front().command, settings.conditions, RunInterrupt().flag());
  } catch (const arena::Stopped&) {
    throw Failure(Exit::interrupted, "the check was interrupted");
  }
}

arena::MatchSettings read_check_settings(const Arguments& arguments) {
  arguments.refuse_together("--check",
                            {"--level", "--rows", "--columns", "--mines", "--first-click", "--start", "--seed",
                             "--games", "--boards", "--shard", "--threads", "--results", "--sprt"},
                            "the check plays games of its own");
  arena::MatchSettings settings = read_match_settings(arguments);
  if (settings.entrants.size() != 1 || settings.entrants.front().builtin) {
    throw UsageError("--check takes one --player, and it must be a program, such as 'minesweeper engine'");
  }
  return settings;
}

Exit run_player_check(const Arguments& arguments, Console& console) {
  const arena::MatchSettings settings = read_check_settings(arguments);
  RunFile log(arguments, "--log");
  const std::vector<arena::Finding> findings = findings_on(settings);
  log.write(findings, arena::dialogue_text);
  log.finish(false, console);
  console.out << (arguments.has("--json") ? findings_json(findings) : findings_text(findings));
  return Exit::done;
}

Exit run_arena(const Arguments& arguments, Console& console) {
  return arguments.has("--check") ? run_player_check(arguments, console) : run_match(arguments, console);
}

}  // namespace

Command arena_command() {
  return {{"arena",
           "Referee players in any language on the same layouts",
           {match_options(), schedule_options(std::to_string(default_match_games) + ", or no limit with --sprt"),
            running_options()},
           {{"minesweeper arena --check --player 'python3 player.py'", "See whether a player follows the protocol."},
            {"minesweeper arena --player 'python3 player.py' --player builtin:fast", "Compare it with the bot."},
            {"minesweeper arena --level expert --player ./new --player ./old --sprt 0,0.5",
             "Play until it is known whether a change helps."}}},
          run_arena};
}

}  // namespace minesweeper::cli
