#pragma once

#include <vector>

#include "helpers/coached_games.hpp"
#include "review/coach/coach.hpp"

namespace minesweeper::testing::coached_games {

using Studies = std::vector<GameStudy>;

inline CoachReport report_on(const Studies& games, CoachOptions options = {}) {
  Coach coach(options);
  for (const GameStudy& game : games) {
    coach.add(game);
  }
  return coach.report();
}

/// A game a day: wins that get a second faster from 100, and then losses.
inline Studies season(int wins, int losses) {
  Studies games(wins + losses);
  for (int day = 0; day < wins + losses; ++day) {
    games[day] = day < wins ? expert_win(day, 100 - day) : expert_loss(day);
  }
  return games;
}

/// Five games with such a pause at a 1-2-1, and one with a routine move in 300 ms.
inline Studies pausing(std::int64_t pause_ms) {
  Studies games(5, study_game(timed(seen_pattern, pause_ms)));
  games.push_back(study_game(timed(row + "open 0 3\n", 300)));
  games.back().moments.clear();
  return games;
}

}  // namespace minesweeper::testing::coached_games
