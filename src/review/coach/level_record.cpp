#include "review/coach/level_record.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

namespace minesweeper {
namespace {

using RatedGame = LevelRecord::RatedGame;
using RatedGames = std::span<const RatedGame>;
using PaceFigure = std::optional<double> Pace::*;

constexpr std::size_t most_periods = 12;

int wins_among(RatedGames games) { return static_cast<int>(std::ranges::count(games, true, &RatedGame::is_won)); }

WinRate win_rate_of(RatedGames games) {
  const int count = static_cast<int>(games.size());
  const int wins = wins_among(games);
  return {count, static_cast<double>(wins) / count, chance::wilson_interval(wins, count)};
}

std::vector<double> sorted_figures(RatedGames games, PaceFigure figure) {
  std::vector<double> values;
  for (const RatedGame& game : games) {
    if (const std::optional<double>& value = game.pace.*figure) {
      values.push_back(*value);
    }
  }
  std::ranges::sort(values);
  return values;
}

std::optional<double> median_figure(RatedGames games, PaceFigure figure) {
  const std::vector<double> values = sorted_figures(games, figure);
  const std::size_t count = values.size();
  return count == 0 ? std::nullopt : std::optional((values[(count - 1) / 2] + values[count / 2]) / 2);
}

Pace median_pace(RatedGames games) {
  return {median_figure(games, &Pace::time_ms), median_figure(games, &Pace::bbbv_per_second),
          median_figure(games, &Pace::efficiency)};
}

std::optional<double> best_time(RatedGames games) {
  const std::vector<double> times = sorted_figures(games, &Pace::time_ms);
  return times.empty() ? std::nullopt : std::optional(times.front());
}

std::vector<std::size_t> places_of_timed_wins(RatedGames games) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < games.size(); ++place) {
    if (games[place].pace.bbbv_per_second) {
      places.push_back(place);
    }
  }
  return places;
}

Period period_of(RatedGames games, bool has_win_rate) {
  const std::vector<std::size_t> wins = places_of_timed_wins(games);
  Period period{*games.front().played_at, *games[wins[wins.size() / 2]].played_at, *games.back().played_at};
  period.wins = static_cast<int>(wins.size());
  period.pace = median_pace(games);
  period.win_rate = has_win_rate ? std::optional(win_rate_of(games)) : std::nullopt;
  return period;
}

/// Each starts at a win, but for the first.
std::vector<Period> periods_of(RatedGames games, bool has_win_rate) {
  const std::vector<std::size_t> wins = places_of_timed_wins(games);
  std::vector<Period> periods(std::min(wins.size() / least_sample, most_periods));
  for (std::size_t index = periods.size(); index-- > 0;) {
    const std::size_t start = index == 0 ? 0 : wins[index * wins.size() / periods.size()];
    periods[index] = period_of(games.subspan(start), has_win_rate);
    games = games.first(start);
  }
  return periods;
}

/// One sitting shows no trend, however long.
bool shows_trend(const std::vector<Period>& periods) {
  return !periods.empty() && periods.back().middle - periods.front().middle >= std::chrono::days(1);
}

std::vector<Period> trend_of(std::vector<RatedGame> games, bool has_win_rate) {
  std::erase_if(games, [](const RatedGame& game) { return !game.played_at; });
  std::ranges::stable_sort(games, {}, [](const RatedGame& game) { return *game.played_at; });
  const std::vector<Period> periods = periods_of(games, has_win_rate);
  return shows_trend(periods) ? periods : std::vector<Period>();
}

}  // namespace

void LevelRecord::add(const GameStudy& game) {
  totals_.level = game.level;
  ++totals_.games;
  totals_.wins += static_cast<int>(game.is_won);
  if (game.is_rated) {
    rated_games_.push_back({game.played_at, game.is_won, game.is_won ? game.pace : Pace()});
  }
}

LevelReport LevelRecord::report(Sampling sampling) const {
  LevelReport report = totals_;
  report.rated_games = static_cast<int>(rated_games_.size());
  report.best_ms = best_time(rated_games_);
  report.pace = median_pace(rated_games_);
  if (shows_win_rate(sampling)) {
    report.win_rate = win_rate_of(rated_games_);
  }
  if (sampling != Sampling::several_players) {
    report.trend = trend_of(rated_games_, report.win_rate.has_value());
  }
  return report;
}

bool LevelRecord::shows_win_rate(Sampling sampling) const {
  const int games = static_cast<int>(rated_games_.size());
  if (games < least_sample) {
    return false;
  }
  return sampling == Sampling::unknown ? !is_nearly_all_wins(wins_among(rated_games_), games)
                                       : sampling == Sampling::complete;
}

}  // namespace minesweeper
