#pragma once

#include <array>
#include <optional>
#include <vector>

#include "bot/survey.hpp"

namespace minesweeper {

/// The positions that a search has valued. Each is kept as its difference from an earlier one.
class SearchTree {
 public:
  static constexpr int root = 0;

  /// A square that was opened, and the mines among its undecided neighbours.
  struct Step {
    int from = root;
    Spot spot = 0;
    int beside = 0;
  };

  /// What is known of a position, whatever the order in which its squares were opened.
  struct Valuation {
    Step step;
    /// The mines that the step proved.
    Stretch mines{};
    Count layouts{};
    /// The estimated chance to win, and its likely error.
    float value = 1;
    float doubt = 0;
    /// The next move, unless it has to be a guess.
    std::optional<Spot> safe_square = std::nullopt;
  };

  struct Node : Valuation {
    /// A hash of the numbers shown since the root.
    Word key = 0;
    /// The node that its line starts with, and the chance to get here from the root.
    int first = root;
    double chance = 1;
  };

  /// Leaves only the root.
  void clear();
  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] const Node& operator[](int index) const { return nodes_[index]; }

  /// Adds the outcome of a step that shows `number`, and has this share of the layouts before it. `value()` gives its
  /// valuation, unless another line has led to the same position.
  template <class Value>
  const Node& add(Step step, int number, double share, Value value) {
    const Word key = key_after(step, number);
    int& twin = by_key_[key % by_key_.size()];
    const bool is_known = nodes_[twin].key == key;
    const Node& node = append(is_known ? Valuation(nodes_[twin]) : value(), key, step.from, share);
    twin = size() - 1;
    return node;
  }
  /// Keeps the mines that a survey has proved.
  Stretch keep_mines(const Survey& survey);
  /// Turns the root's position into a node's. Its safe squares are left undecided.
  void play_to(int index, Position& position) const;

 private:
  [[nodiscard]] Word key_after(Step step, int number) const;
  const Node& append(const Valuation& valuation, Word key, int parent, double share);

  std::vector<Node> nodes_{1};
  std::vector<Spot> mines_;
  /// The transposition table.
  std::array<int, 4096> by_key_{};
};

}  // namespace minesweeper
