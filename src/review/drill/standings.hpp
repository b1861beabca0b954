#pragma once

#include <algorithm>
#include <cstdint>
#include <map>

namespace minesweeper {

/// In the order in which puzzles are drawn.
enum class Standing { due, untried, solved };

/// What earlier answers say of each puzzle. A miss makes it due, until it has been solved twice running.
class Standings {
 public:
  /// Takes the answers in the order in which they were given.
  void note(std::uint64_t puzzle, bool is_solved) {
    constexpr int owed_for_a_miss = 2;
    int& owed = answers_owed_[puzzle];
    owed = is_solved ? std::max(owed - 1, 0) : owed_for_a_miss;
  }

  [[nodiscard]] Standing of(std::uint64_t puzzle) const {
    if (!answers_owed_.contains(puzzle)) {
      return Standing::untried;
    }
    return answers_owed_.at(puzzle) > 0 ? Standing::due : Standing::solved;
  }

 private:
  std::map<std::uint64_t, int> answers_owed_;
};

}  // namespace minesweeper
