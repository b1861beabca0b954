#pragma once

#include <optional>
#include <vector>

#include "minesweeper/domain/board.hpp"
#include "solver/deducer.hpp"

namespace minesweeper {

/// The chance that a move loses the game, as the player could know it.
struct Hazard {
  /// Nothing while no square is open, since the first-click rule is not known.
  std::optional<double> risk{};
  /// False for an estimate.
  bool exact = true;
  /// The riskiest square that the move opens.
  Square square{};

  /// A move that is sure to lose is a blunder, not a guess.
  [[nodiscard]] bool is_guess() const { return risk > 0 && risk < 1; }
};

/// The covered squares that a move on one square would step on.
std::vector<Square> squares_at_stake(const Board& board, const Move& move);

/// Measures the moves of one game, in order. It remembers what is safe, so that it counts layouts only at a doubt.
class HazardGauge {
 public:
  /// The move is on one square, and is yet to be played.
  Hazard measure(const Board& board, const Move& move);

 private:
  void deduce(const View& view);
  Hazard count(const Board& board, const Move& move, const std::vector<Square>& targets);

  Deducer deducer_;
  /// By spot.
  std::vector<bool> safe_;
};

}  // namespace minesweeper
