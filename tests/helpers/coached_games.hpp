#pragma once

#include <chrono>
#include <string>

#include "formats/files.hpp"
#include "review/coach/study.hpp"

/// Command files in which one skill is called for.
namespace minesweeper::testing::coached_games {

/// The first click shows 1-2-1 along a wall, and one more mine lies behind it.
inline const std::string wall = "4 3\n...\n...\n*.*\n..*\nopen 0 0\n";
inline const std::string seen_pattern = wall + "open 2 1\n";
/// A guess with a risk of one in three.
inline const std::string missed_pattern = wall + "open 3 0\n";
/// The 1 at the left has its mine beside it, which makes (0,3) safe.
inline const std::string row = "1 8\n.*....*.\nopen 0 0\nopen 0 2\n";
inline const std::string won = "1 2\n.*\nopen 0 0\n";

inline NamedGame named(const std::string& script) {
  return {"game.txt", read_recording({"game.txt", script}), "game.txt"};
}

inline GameStudy studied(const std::string& script) { return study_game(named(script)); }

/// The same game, with so long before each move but the first.
inline NamedGame timed(const std::string& script, std::int64_t pause_ms) {
  NamedGame game = named(script);
  std::int64_t now = 0;
  for (RecordedMove& move : game.recording.moves) {
    move.time_ms = now;
    game.recording.time_ms = now;
    now += pause_ms;
  }
  return game;
}

/// A win on Expert, so many days into 2024.
inline GameStudy expert_win(int day, double seconds) {
  using namespace std::chrono;
  GameStudy game;
  game.identity = day;
  game.level = expert;
  game.is_won = true;
  game.is_rated = true;
  game.played_at = sys_days(2024y / January / 1) + days(day);
  game.pace = {1000 * seconds, 200 / seconds, 0.8};
  return game;
}

inline GameStudy expert_loss(int day) {
  GameStudy game = expert_win(day, 5);
  game.is_won = false;
  return game;
}

}  // namespace minesweeper::testing::coached_games
