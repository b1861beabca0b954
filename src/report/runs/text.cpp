#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "render/words.hpp"
#include "report/runs/run_report.hpp"
#include "support/chance/random.hpp"

namespace minesweeper::arena {
namespace {

// The phrases that all runs share.

/// "12,345"
std::string grouped(std::uint64_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

/// A figure and its interval, in per cent.
struct Points {
  /// Two, or three where the interval is too narrow for two.
  int decimals = 0;
  double value = 0;
  double low = 0;
  double high = 0;
};

Points in_points(double fraction, chance::Interval interval) {
  return {interval.high - interval.low < 0.001 ? 3 : 2, 100 * fraction, 100 * interval.low, 100 * interval.high};
}

std::string layouts_text(const Plan& plan) {
  if (!plan.setup) {
    return "Layouts from a file, played as they are.\n";
  }
  return fmt::format("{}. First click: {}, at {}. Seed {}.\n", describe(plan.setup->level),
                     name_of(plan.setup->first_click), name_of(plan.setup->start), plan.seed);
}

std::string shard_text(const Plan& plan) {
  return plan.shard.count == 1 ? ""
                               : fmt::format("Shard {}/{} of {}. With --json, `minesweeper merge` joins the shards.\n",
                                             plan.shard.number, plan.shard.count, games_text(plan.games));
}

/// "41.10% (95% interval 40.14% to 42.07%)"
std::string rate_text(double rate, chance::Interval interval) {
  const auto [decimals, value, low, high] = in_points(rate, interval);
  return fmt::format("{1:.{0}f}% (95% interval {2:.{0}f}% to {3:.{0}f}%)", decimals, value, low, high);
}

/// Lines that say which games were played, and whether that was all of them.
std::string run_heading(const Plan& plan, bool partial, std::uint64_t games_played) {
  const std::string warning = fmt::format("Interrupted: a partial result, after {}.\n", games_text(games_played));
  return layouts_text(plan) + shard_text(plan) + (partial ? warning : "");
}

/// "game 7 (seed 8113)", with no seed for a given layout.
std::string game_label(const Plan& plan, std::uint64_t index) {
  return plan.setup ? fmt::format("game {} (seed {})", index, chance::derive_seed(plan.seed, index))
                    : fmt::format("game {}", index);
}

// The bot's own runs: `bench`.

std::string figure_row(std::string_view label, const std::string& figure) {
  return fmt::format("{:<13}{}\n", label, figure);
}

std::string estimate_rows(const BenchSummary& summary) {
  const BenchStats& stats = summary.stats;
  std::string rows;
  if (summary.settings.estimate) {
    rows += figure_row("Estimate", rate_text(stats.estimate.mean(), stats.estimate.interval()));
  }
  if (summary.settings.against) {
    rows += figure_row("Advantage", fmt::format("{} over {}, estimated on the same games",
                                                difference_text(stats.advantage.mean(), stats.advantage.interval()),
                                                name_of(*summary.settings.against)));
  }
  return rows;
}

std::string guess_rows(const BenchStats& stats) {
  const std::string inexact =
      figure_row("", fmt::format("{} of them had an estimated risk, as counting would have passed its work budget",
                                 grouped(stats.inexact_guesses)));
  return figure_row("Guesses", fmt::format("{:.2f} a game; {} ({:.1f}%) won with no guess",
                                           ratio(stats.guesses, stats.games), games_text(stats.wins_without_guess),
                                           100 * ratio(stats.wins_without_guess, stats.games))) +
         (stats.inexact_guesses > 0 ? inexact : "");
}

std::string calibration_rows(const Calibration& deaths) {
  const std::string warning = figure_row("", "Either the layouts are not uniformly random, or the risks are wrong.");
  return figure_row("Calibration",
                    fmt::format("deaths expected from the stated risks {} (give or take {}), seen {}: {}",
                                grouped(std::llround(deaths.expected)), grouped(std::llround(deaths.deviation)),
                                grouped(deaths.seen), deaths.agrees() ? "they agree" : "THEY DISAGREE")) +
         (deaths.agrees() ? "" : warning);
}

std::string pace_text(const BenchSummary& summary) {
  const double pace = ratio(static_cast<double>(summary.stats.games), summary.cpu_seconds);
  return (pace < 10 ? fmt::format("{:.2f}", pace) : grouped(std::llround(pace))) + " games a CPU-second";
}

std::string loss_bar(const std::string& label, std::uint64_t losses, std::uint64_t most) {
  constexpr std::uint64_t width = 40;
  const std::string bar((width * losses + most - 1) / most, '#');
  return fmt::format("{:>11}  {:<{}} {:>{}}\n", label, bar, width, grouped(losses), grouped(most).size());
}

std::string loss_histogram(const BenchStats& stats) {
  const std::uint64_t most = std::max({std::ranges::max(stats.losses), stats.first_click_losses, std::uint64_t{1}});
  std::string text = "Losses, by how much of the safe ground was open:\n";
  if (stats.first_click_losses > 0) {
    text += loss_bar("first click", stats.first_click_losses, most);
  }
  for (std::size_t tenth = 0; tenth < stats.losses.size(); ++tenth) {
    text += loss_bar(fmt::format("{}-{}%", 10 * tenth, 10 * tenth + 10), stats.losses.at(tenth), most);
  }
  return text;
}

std::string watch_command(const Setup& setup, Strength strength, std::uint64_t seed) {
  const auto& [size, mines] = setup.level;
  return fmt::format("minesweeper --bot --rows {} --columns {} --mines {}", size.rows, size.columns, mines) +
         fmt::format(" --first-click {} --start {},{}", name_of(setup.first_click), setup.start.row,
                     setup.start.column) +
         fmt::format(" --strength {} --seed {}", name_of(strength), seed);
}

std::string how_to_watch(const BenchSummary& summary) {
  if (!summary.plan.setup) {
    return fmt::format(
        "To watch a game, save its layout alone in a file:\n"
        "  minesweeper --bot --board FILE --start ROW,COLUMN --strength {}\n",
        name_of(summary.settings.strength));
  }
  const auto [index, remark] = summary.stats.wins < summary.stats.games
                                   ? std::pair(summary.stats.first_loss, ", the first loss")
                                   : std::pair(summary.plan.shard.number - 1, "");
  return fmt::format(
      "To watch game {}{} (--results FILE lists the seeds of the others):\n  {}\n", index, remark,
      watch_command(*summary.plan.setup, summary.settings.strength, chance::derive_seed(summary.plan.seed, index)));
}

// Matches between players: `arena`.

std::string forfeits_text(const Standing& standing, const Plan& plan) {
  if (standing.first_forfeit == most_games) {
    return "";
  }
  const auto count = [&standing](Fault fault) { return static_cast<std::int64_t>(standing.count(fault)); };
  return fmt::format("  Forfeits: {}, {}, {}. The first was in {}:\n    {}\n",
                     counted(count(Fault::illegal), "illegal reply", "illegal replies"),
                     counted(count(Fault::timeout), "timeout"), counted(count(Fault::crash), "crash", "crashes"),
                     game_label(plan, standing.first_forfeit), standing.first_forfeit_cause);
}

std::string standing_text(const MatchSummary& summary, std::size_t player) {
  const Standing& standing = summary.standings.players.at(player);
  return fmt::format("Player {}: {}\n  Won {}\n{}", player + 1, summary.name_of(player),
                     wins_text(standing.wins, summary.standings.games), forfeits_text(standing, summary.plan));
}

/// Rounded up to two leading digits, as a forecast is no more precise.
std::uint64_t roughly(std::uint64_t count) { return count < 100 ? count : 10 * roughly((count + 9) / 10); }

std::string comparison_sentence(const PairedResult& paired, const std::string& first, const std::string& second) {
  if (paired.comparison() != Comparison::unknown) {
    return fmt::format("{} is {} than {}.", capitalised(first), name_of(paired.comparison()), second);
  }
  const Forecast forecast = paired.forecast();
  return fmt::format("Which is stronger is not yet known. About {} would tell a gap of {:.3g} points.",
                     games_text(roughly(forecast.games)), 100 * forecast.gap);
}

std::string pair_text(const MatchSummary& summary, std::size_t first, std::size_t second) {
  const auto title = [&summary](std::size_t player) {
    return fmt::format("player {} ({})", player + 1, summary.name_of(player));
  };
  const PairedResult paired = summary.standings.paired(first, second);
  // An interval is too narrow for a match that stopped because of what it saw, so a test speaks for itself.
  const std::string sentence =
      summary.settings.sprt ? "" : comparison_sentence(paired, title(first), title(second)) + '\n';
  return fmt::format("\nPlayer {0} minus player {1}: {2}\n  Player {0} alone won {3}, and player {1} alone {4}.\n{5}",
                     first + 1, second + 1, difference_text(paired.difference(), paired.interval()),
                     games_text(paired.first_only), grouped(paired.second_only), sentence);
}

std::string pairs_text(const MatchSummary& summary) {
  std::string text;
  for (const auto& [first, second] : summary.standings.pairs()) {
    text += pair_text(summary, first, second);
  }
  return text;
}

std::string sprt_text(const MatchSummary& summary, const Sprt& sprt) {
  static constexpr std::array verdicts{
      "undecided after {0}: player 1's lead may be {1:g} or {2:g} points",
      "decided after {0} for LOW: player 1's lead is less than {2:g} points ({1:g} fits better)",
      "decided after {0} for HIGH: player 1's lead is more than {1:g} points ({2:g} fits better)"};
  const std::string verdict = fmt::format(fmt::runtime(verdicts.at(static_cast<std::size_t>(summary.decision()))),
                                          games_text(summary.standings.games), 100 * sprt.low, 100 * sprt.high);
  return fmt::format("SPRT {}.\n  Log-likelihood ratio {:+.2f}; it decides at +/-{:.2f}, and errs {:g}% of the time.\n",
                     verdict, sprt.llr(summary.standings.paired(0, 1)), Sprt::bound(), 100 * Sprt::error_rate);
}

std::string dialogue_with_forfeit(const std::string& title, const std::string& dialogue,
                                  const std::optional<Forfeit>& forfeit) {
  return fmt::format("# {}\n{}{}", title, dialogue,
                     forfeit ? fmt::format("# {}: {}\n", name_of(forfeit->fault()), forfeit->what()) : "");
}

std::string finding_text(const CheckResult& finding) {
  return finding.forfeit ? fmt::format("FAIL  {}\n        {}\n", finding.requirement, finding.forfeit->what())
                         : fmt::format("ok    {}\n", finding.requirement);
}

}  // namespace

std::string games_text(std::uint64_t count) { return grouped(count) + (count == 1 ? " game" : " games"); }

std::string wins_text(std::uint64_t wins, std::uint64_t games) {
  return fmt::format("{} of {}: {}", grouped(wins), games_text(games),
                     rate_text(ratio(wins, games), chance::wilson_interval(wins, games)));
}

std::string difference_text(double difference, chance::Interval interval) {
  const auto [decimals, value, low, high] = in_points(difference, interval);
  return fmt::format("{1:+.{0}f} points (95% interval {2:+.{0}f} to {3:+.{0}f})", decimals, value, low, high);
}

std::string progress_bar(std::uint64_t done, std::uint64_t planned, const std::string& label, double seconds) {
  constexpr std::uint64_t width = 20;
  const auto left = std::llround(seconds * ratio(planned - done, done));
  return fmt::format("[{:.<{}}] {}, {}:{:02} left", std::string(width * done / planned, '#'), width, label, left / 60,
                     left % 60);
}

std::string progress_line(std::uint64_t played, std::uint64_t planned, std::uint64_t wins, double seconds) {
  const std::string score = fmt::format("{}, {:.1f}% won", games_text(played), 100 * ratio(wins, played));
  return planned == 0 ? score : progress_bar(played, planned, score, seconds);
}

std::string summary_text(const BenchSummary& summary) {
  const BenchStats& stats = summary.stats;
  return run_heading(summary.plan, summary.partial, stats.games) + '\n' +
         figure_row("Strength", name_of(summary.settings.strength)) +
         figure_row("Won", wins_text(stats.wins, stats.games)) + estimate_rows(summary) + guess_rows(stats) +
         calibration_rows(stats.calibration()) + figure_row("Speed", pace_text(summary)) +
         figure_row("Signature", fmt::format("{:016x}", stats.signature)) + '\n' +
         (stats.wins < stats.games ? loss_histogram(stats) + '\n' : "") + how_to_watch(summary);
}

std::string summary_text(const MatchSummary& summary) {
  std::string text = run_heading(summary.plan, summary.partial, summary.standings.games) + '\n';
  for (std::size_t player = 0; player < summary.standings.players.size(); ++player) {
    text += standing_text(summary, player);
  }
  return text + pairs_text(summary) + (summary.settings.sprt ? sprt_text(summary, *summary.settings.sprt) : "");
}

std::string dialogue_text(const Round& round) {
  std::string text;
  int player = 0;
  for (const Score& score : round.scores) {
    const std::string title = fmt::format("game {}, player {}", round.index, ++player);
    if (!score.dialogue.empty()) {
      text += dialogue_with_forfeit(title, score.dialogue, score.forfeit);
    }
  }
  return text;
}

std::string findings_text(const std::vector<CheckResult>& findings) {
  std::string text;
  for (const CheckResult& finding : findings) {
    text += finding_text(finding);
  }
  return text + (complies(findings) ? "\nThe player follows the protocol.\n"
                                    : "\nThe player does not follow the protocol. --log FILE keeps the dialogue.\n");
}

std::string dialogue_text(const std::vector<CheckResult>& findings) {
  std::string text;
  for (const CheckResult& finding : findings) {
    text += dialogue_with_forfeit(finding.requirement, finding.dialogue, finding.forfeit);
  }
  return text;
}

}  // namespace minesweeper::arena
