#pragma once

#include <string>
#include <vector>

#include "helpers/coached_games.hpp"
#include "helpers/ui_driver.hpp"
#include "play/drill/drill_app.hpp"

namespace minesweeper::testing {

/// The puzzle of the last mistake in each of these command files.
inline std::vector<Puzzle> puzzles_in(const std::vector<std::string>& scripts) {
  std::vector<Puzzle> puzzles;
  puzzles.reserve(scripts.size());
  for (const std::string& script : scripts) {
    puzzles.push_back(puzzle_of(coached_games::studied(script).moments.back()).value());
  }
  return puzzles;
}

class DrillDriver : public Driver<play::DrillApp> {
 public:
  DrillDriver(play::Desk& desk, const std::vector<Puzzle>& puzzles) : Driver(desk, puzzles) {}

  /// By keys, on a board of at most ten rows.
  void go_to(Square square) {
    press(terminal::keys::home);
    type(std::u32string(10, U'k') + std::u32string(square.row, U'j') + std::u32string(square.column, U'l'));
  }

  void answer(Square square) {
    go_to(square);
    press(U' ');
  }
};

}  // namespace minesweeper::testing
