#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "review/drill/puzzle.hpp"

namespace minesweeper::play {

/// How the puzzles that were answered stand.
struct Score {
  int first_time = 0;
  int later = 0;
  int unsolved = 0;

  [[nodiscard]] int missed() const { return later + unsolved; }
  [[nodiscard]] int answered() const { return first_time + missed(); }
};

/// The order of the puzzles of one drill. One that is missed comes back after three others, at most twice.
class Sitting {
 public:
  /// There is at least one.
  explicit Sitting(std::vector<Puzzle> puzzles);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzles_.at(current_); }
  /// From 1.
  [[nodiscard]] int number() const { return static_cast<int>(current_) + 1; }
  [[nodiscard]] int size() const { return static_cast<int>(puzzles_.size()); }
  [[nodiscard]] bool was_missed() const { return misses_.at(current_) > 0; }
  /// Those that wait for an answer, with the ones that will come back.
  [[nodiscard]] int to_go() const { return static_cast<int>(queue_.size()); }
  [[nodiscard]] const Score& score() const { return score_; }
  /// Of those that have fresh puzzles.
  [[nodiscard]] std::optional<std::string> most_missed_pattern() const;

  /// Call it once for each puzzle that is shown. The puzzle stays until `go_on`.
  void settle(bool is_solved);
  /// Some are still to go.
  void go_on() { current_ = queue_.front(); }

 private:
  void note_solved();
  void note_missed();

  std::vector<Puzzle> puzzles_;
  std::vector<int> misses_;
  std::deque<std::size_t> queue_;
  std::size_t current_ = 0;
  Score score_;
};

}  // namespace minesweeper::play
