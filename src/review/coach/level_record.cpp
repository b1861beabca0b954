#include "review/coach/level_record.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

namespace minesweeper {
namespace {

using Wins = std::span<const LevelRecord::Win>;
using PaceFigure = std::optional<double> Pace::*;

constexpr std::size_t most_periods = 12;

std::vector<double> sorted_figures(Wins wins, PaceFigure figure) {
  std::vector<double> values;
  for (const LevelRecord::Win& win : wins) {
    if (const std::optional<double>& value = win.pace.*figure) {
      values.push_back(*value);
    }
  }
  std::ranges::sort(values);
  return values;
}

std::optional<double> median_figure(Wins wins, PaceFigure figure) {
  const std::vector<double> values = sorted_figures(wins, figure);
  const std::size_t count = values.size();
  return count == 0 ? std::nullopt : std::optional((values[(count - 1) / 2] + values[count / 2]) / 2);
}

Pace median_pace(Wins wins) {
  return {median_figure(wins, &Pace::time_ms), median_figure(wins, &Pace::bbbv_per_second),
          median_figure(wins, &Pace::efficiency)};
}

std::optional<double> best_time(Wins wins) {
  const std::vector<double> times = sorted_figures(wins, &Pace::time_ms);
  return times.empty() ? std::nullopt : std::optional(times.front());
}

Period period_of(Wins wins) {
  const int count = static_cast<int>(wins.size());
  return {*wins.front().played_at, *wins[count / 2].played_at, *wins.back().played_at, count, median_pace(wins)};
}

std::vector<Period> periods_of(Wins wins) {
  std::vector<Period> periods(std::min(wins.size() / least_sample, most_periods));
  const auto start = [&](std::size_t index) { return index * wins.size() / periods.size(); };
  for (std::size_t index = 0; index < periods.size(); ++index) {
    periods[index] = period_of(wins.subspan(start(index), start(index + 1) - start(index)));
  }
  return periods;
}

/// One sitting shows no trend, however long.
bool shows_trend(const std::vector<Period>& periods) {
  return !periods.empty() && periods.back().middle - periods.front().middle >= std::chrono::days(1);
}

std::vector<Period> trend_of(std::vector<LevelRecord::Win> wins) {
  std::erase_if(wins, [](const LevelRecord::Win& win) { return !win.played_at || !win.pace.bbbv_per_second; });
  std::ranges::stable_sort(wins, {}, [](const LevelRecord::Win& win) { return *win.played_at; });
  const std::vector<Period> periods = periods_of(wins);
  return shows_trend(periods) ? periods : std::vector<Period>();
}

}  // namespace

void LevelRecord::add(const GameStudy& game) {
  totals_.level = game.level;
  ++totals_.games;
  totals_.wins += static_cast<int>(game.is_won);
  rated_games_ += static_cast<int>(game.is_rated);
  if (game.is_won && game.is_rated) {
    rated_wins_.push_back({game.played_at, game.pace});
  }
}

LevelReport LevelRecord::report(Sampling sampling) const {
  LevelReport report = totals_;
  report.best_ms = best_time(rated_wins_);
  report.pace = median_pace(rated_wins_);
  if (shows_win_rate(sampling)) {
    report.win_rate = win_rate();
  }
  if (sampling != Sampling::several_players) {
    report.trend = trend_of(rated_wins_);
  }
  return report;
}

bool LevelRecord::shows_win_rate(Sampling sampling) const {
  if (rated_games_ < least_sample) {
    return false;
  }
  return sampling == Sampling::unknown ? !is_nearly_all_wins(static_cast<int>(rated_wins_.size()), rated_games_)
                                       : sampling == Sampling::complete;
}

WinRate LevelRecord::win_rate() const {
  const std::size_t wins = rated_wins_.size();
  return {rated_games_, static_cast<double>(wins) / rated_games_, chance::wilson_interval(wins, rated_games_)};
}

}  // namespace minesweeper
