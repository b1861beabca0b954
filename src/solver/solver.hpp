#pragma once

#include <optional>
#include <span>

#include "minesweeper/domain/view.hpp"
#include "solver/census.hpp"
#include "solver/deducer.hpp"
#include "solver/deductions.hpp"

namespace minesweeper {

/// Follows a game and finds its safe squares, by the cheapest means that finds any: one clue, two, then counting.
class Solver {
 public:
  /// Forgets the last game.
  void begin(const View& view);
  /// Takes in the squares opened since the last view, and deduces nothing yet.
  void read(const View& view);
  /// As `Deducer::safe_spots`. When it finds none at Depth::count, all provable mines are decided, and `frontier`,
  /// `census` and `layouts` describe the position.
  std::span<const Spot> safe_spots(const View& view, Depth depth);
  /// Proves all that the view allows, and leaves the census as `safe_spots` does when it finds nothing.
  void exhaust(const View& view);

  [[nodiscard]] const Position& position() const { return deductions_.position(); }
  [[nodiscard]] const Frontier& frontier() const { return frontier_; }
  [[nodiscard]] Census& census() { return census_; }
  /// Nothing if the risks are estimates.
  [[nodiscard]] const std::optional<Count>& layouts() const { return layouts_; }
  /// The chance of a mine under any covered square.
  [[nodiscard]] double risk(Spot spot) const;

 private:
  void use_several_clues(Depth depth);
  bool conclude_by_counting(Depth depth);
  bool conclude_without_total();
  bool conclude_with_total();
  bool conclude_certainties();
  void conclude(Spot spot, double risk);

  Position blank_;
  Deductions deductions_;
  Census census_;
  Frontier frontier_;
  std::optional<Count> layouts_;
  int read_count_ = 0;
};

}  // namespace minesweeper
