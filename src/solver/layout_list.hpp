#pragma once

#include <span>
#include <vector>

#include "solver/frontier.hpp"

namespace minesweeper {

/// Every layout of at most 64 undecided squares, one word each: bit n is set where the nth square is a mine.
class LayoutList {
 public:
  static constexpr int most_squares = 64;

  /// Lists the whole of a weighed frontier's position, interior included.
  void list_position(const Graph& graph, const Frontier& frontier);
  /// Lists one fixed component.
  void list_component(const Graph& graph, const Frontier& frontier, const Component& component);

  [[nodiscard]] std::span<const Word> layouts() const { return layouts_; }
  /// The listed squares, in reading order.
  [[nodiscard]] std::span<const Spot> spots() const { return spots_; }
  /// The listed squares among a spot's neighbours.
  [[nodiscard]] Word neighbours_of(Spot spot, const Position& position) const;
  /// For each listed square, its listed neighbours.
  [[nodiscard]] std::span<const Word> neighbours() const { return neighbours_; }
  [[nodiscard]] int index_of(Spot spot) const;

 private:
  struct Path {
    int node = 0;
    Word mines = 0;
  };

  void number_squares(const Frontier& frontier);
  [[nodiscard]] Word word_of(std::span<const Spot> spots) const;
  void trace_paths(const Graph& graph, const Component& component);
  void extend_path(const Graph& graph, const Group& group, Word squares, Path path);
  void multiply_by_paths(int fewest, int most);

  std::vector<Spot> spots_;
  std::vector<Word> neighbours_;
  std::vector<Word> layouts_;
  std::vector<Word> next_layouts_;
  std::vector<Path> paths_;
  std::vector<Path> next_paths_;
};

}  // namespace minesweeper
