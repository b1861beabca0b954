#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "review/coach/study.hpp"
#include "support/chance/interval.hpp"

namespace minesweeper {

/// The fewest games that give a win rate, and the fewest wins in a period of a trend.
inline constexpr int least_sample = 10;

/// How far the games stand for all of one player's.
enum class Sampling { complete, unknown, nearly_all_wins, several_players };

constexpr auto names_of(Sampling) { return text::names("complete", "unknown", "nearly-all-wins", "several-players"); }

/// Ranking sites and their programs keep little else.
inline bool is_nearly_all_wins(int wins, int games) { return 10 * wins >= 9 * games; }

struct WinRate {
  int games = 0;
  double rate = 0;
  chance::Interval interval{};
};

/// Some games that follow each other by date.
struct Period {
  std::chrono::sys_seconds first{};
  /// Of its wins.
  std::chrono::sys_seconds middle{};
  std::chrono::sys_seconds last{};
  int wins = 0;
  Pace pace{};
  /// Only where its level has one.
  std::optional<WinRate> win_rate{};
};

struct LevelReport {
  Level level{};
  int games = 0;
  int wins = 0;
  /// Won, lost or given up, without help.
  int rated_games = 0;
  /// Only where the games can show one.
  std::optional<WinRate> win_rate{};
  // These are of the games won without help.
  std::optional<double> best_ms{};
  Pace pace{};
  /// None, or from 2 to 12 periods with as many wins each.
  std::vector<Period> trend{};
};

/// The results on one level.
class LevelRecord {
 public:
  struct RatedGame {
    std::optional<std::chrono::sys_seconds> played_at;
    bool is_won;
    /// Empty for a loss.
    Pace pace;
  };

  void add(const GameStudy& game);
  [[nodiscard]] LevelReport report(Sampling sampling) const;

 private:
  [[nodiscard]] bool shows_win_rate(Sampling sampling) const;

  LevelReport totals_;
  std::vector<RatedGame> rated_games_;
};

}  // namespace minesweeper
