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

Options bench_options() {
  return {
      strength_option(),
      {"--estimate", "", "Also estimate the win rate by a method with less noise than counting wins"},
      {"--against", "STRENGTH", "With --estimate, the paired difference from another strength: fast, strong or max"}};
}

arena::BenchSettings read_bench_settings(const Arguments& arguments) {
  arguments.refuse_together("--estimate", {"--boards"}, "the estimator relies on layouts that are dealt uniformly");
  const arguments::Choices<Strength> strengths{
      {"fast", Strength::fast}, {"strong", Strength::strong}, {"max", Strength::max}};
  const std::optional<Strength> against = arguments.choice("--against", strengths);
  if (against && !arguments.has("--estimate")) {
    throw UsageError("--against needs --estimate; to compare plain play, use `minesweeper arena`");
  }
  return {read_strength(arguments), arguments.has("--estimate"), against};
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
  const Options games = schedule_options(std::to_string(default_bench_games));
  return {{"bench",
           "Measure how often the bot wins",
           {games, bench_options(), running_options()},
           {{"minesweeper bench --level expert --games 100000 --strength fast", "A win rate, with its interval."},
            {"minesweeper bench --boards mine.txt --results games.jsonl", "Your own layouts, and each one's result."},
            {"minesweeper bench --level expert --estimate --against fast", "What `strong` gains over `fast`."},
            {"minesweeper bench --seed 1 --shard 2/8 --json > part2.json", "One of eight parts, for `merge`."}}},
          run_bench};
}

}  // namespace minesweeper::cli
