#pragma once

#include <optional>

#include "bot/features.hpp"
#include "minesweeper/domain/board.hpp"
#include "solver/solver.hpp"

namespace minesweeper::trainer {

/// Plays the safe squares of a game, and pauses on the way, so that a lesson need not wait for the luck of a long run.
class Runner {
 public:
  void begin(const Board& board) { solver_.begin(board.view()); }
  /// Plays about 40 squares, and describes the position if the game is still flowing then. Otherwise it gives
  /// nothing: the game is won, or the solver has found no safe square.
  std::optional<Description> run(Board& board);
  [[nodiscard]] Solver& solver() { return solver_; }

 private:
  bool open_safe_squares(Board& board);
  std::optional<Description> pause(const View& view, int& pause_at);
  std::optional<Description> describe_if_flowing();

  Solver solver_;
  Census census_;
  Frontier frontier_;
  Survey survey_;
  FeatureReader reader_;
};

}  // namespace minesweeper::trainer
