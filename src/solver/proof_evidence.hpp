#pragma once

#include <cstdint>
#include <vector>

#include "minesweeper/domain/view.hpp"
#include "solver/proof.hpp"
#include "solver/proof_clue.hpp"

namespace minesweeper::proof {

/// What a proof may rest on: the open numbers, the total, and the mines proved so far. A square that is proved safe
/// stays a suspect until it is opened, for a reader sees no mark on it.
class Evidence {
 public:
  explicit Evidence(const View& view);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] Total total() const { return total_; }
  /// Whether the square is covered, and no proof of it has been accepted.
  [[nodiscard]] bool is_in_doubt(Spot spot) const { return marks_[spot] == in_doubt; }
  /// The covered squares but the known mines.
  [[nodiscard]] std::vector<Spot> suspects() const;

  [[nodiscard]] Clue clue_at(Spot spot) const;
  [[nodiscard]] Clues clues_at(const std::vector<Spot>& spots) const;
  /// The open squares beside a square.
  [[nodiscard]] Neighbours numbers_around(Spot spot) const { return around(spot, 0, 8); }
  /// The numbers that share a suspect with this one, itself among them.
  [[nodiscard]] std::vector<Spot> numbers_linked_to(Spot number) const;
  /// The clues that touch a suspect, then those linked to them, and so on to the end of the component.
  [[nodiscard]] Clues clues_outward_from(Spot suspect) const;

  /// The argument as a proof of those of its squares that are in doubt.
  [[nodiscard]] Proof proof_of(const Argument& argument) const;

  void open(Spot spot, int number);
  void accept(Finding finding);

 private:
  // A mark from 0 to 8 is an open number.
  static constexpr std::uint8_t in_doubt = 9;
  static constexpr std::uint8_t proved_safe = 10;
  static constexpr std::uint8_t proved_mine = 11;
  static constexpr std::uint8_t margin = 12;

  [[nodiscard]] bool is_marked(Spot spot, int lowest, int highest) const;
  [[nodiscard]] Neighbours around(Spot spot, int lowest, int highest) const;
  [[nodiscard]] Neighbours mines_around(Spot spot) const { return around(spot, proved_mine, proved_mine); }
  [[nodiscard]] std::vector<Square> in_reading_order(std::vector<Spot> spots) const;

  Grid grid_;
  Total total_;
  std::vector<std::uint8_t> marks_;
};

}  // namespace minesweeper::proof
