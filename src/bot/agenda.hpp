#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bot/search_tree.hpp"
#include "bot/shortlist.hpp"
#include "bot/tactics.hpp"

namespace minesweeper {

/// Says which leaf to search next: the one that promises most to change the choice among the candidates. That is a
/// likely leaf with a doubtful value, under a candidate that leads narrowly or is close behind.
class Agenda {
 public:
  struct Item {
    int candidate = 0;
    int node = 0;
  };

  void reset(std::size_t candidates);
  void add(int candidate, Stretch leaves, const SearchTree& tree);
  /// Takes it off the agenda. Nothing if no leaf promises the tactics' least gain.
  std::optional<Item> take_next(std::span<const Candidate> candidates, const Tactics& tactics);

 private:
  /// One candidate's leaves, as a heap, each with the variance that it adds to the candidate's value.
  struct Leaves {
    std::vector<std::pair<float, int>> heap;
    double variance = 0;
    /// The chance to win that is to be gained for each unit of variance that is cleared up.
    double urgency = 0;

    [[nodiscard]] double promise() const { return heap.empty() ? 0 : urgency * heap.front().first; }
  };

  void set_urgencies(std::span<const Candidate> candidates, double caution);

  std::vector<Leaves> leaves_;
};

}  // namespace minesweeper
