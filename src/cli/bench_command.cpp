#include "arena/bench.hpp"
#include "cli/commands.hpp"
#include "cli/long_run.hpp"
#include "cli/options.hpp"
#include "cli/run_options.hpp"
#include "report/bench_text.hpp"
#include "report/run_json.hpp"

namespace minesweeper::cli {
namespace {

constexpr std::uint64_t default_bench_games = 10'000;

arena::BenchSettings read_bench_settings(const Arguments& arguments) {
  return {read_strength(arguments), false, std::nullopt};
}

Exit run_bench(const Arguments& arguments, Console& console) {
  const arena::BenchSettings settings = read_bench_settings(arguments);
  const int threads = read_threads(arguments);
  arena::Schedule schedule = read_schedule(arguments, default_bench_games);
  RunFile results(arguments, "--results");
  RunInterrupt interrupt;
  RunProgress progress(schedule.plan(), console);
  const arena::BenchSummary summary =
      arena::bench(schedule, settings, threads, interrupt.flag(), [&](const arena::Outcome& outcome) {
        results.write(outcome, arena::result_line);
        progress.count_game(outcome.won);
      });
  progress.wipe();
  results.finish(summary.partial, console);
  console.out << (arguments.has("--json") ? summary_json(summary, MINESWEEPER_VERSION) : summary_text(summary));
  return exit_of_run(summary.partial);
}

}  // namespace

Command bench_command() {
  return {{"bench",
           "Measure how often the bot wins",
           {schedule_options(std::to_string(default_bench_games)), {strength_option()}, running_options()},
           {{"minesweeper bench --level expert --games 100000 --strength fast", "A win rate, with its interval."},
            {"minesweeper bench --boards mine.txt --results games.jsonl", "Your own layouts, and each one's result."},
            {"minesweeper bench --seed 1 --shard 2/8 --json > part2.json", "One of eight parts, for `merge`."}}},
          run_bench};
}

}  // namespace minesweeper::cli
