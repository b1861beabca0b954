#pragma once

#include <algorithm>
#include <vector>

#include "bot/traps.hpp"
#include "solver/census.hpp"

namespace minesweeper {

/// A weighed position, sorted into what the features ask about. It lasts until the census weighs another.
class Survey {
 public:
  /// Finds the frontier's traps. The outcomes of one what-if share them.
  void begin(const Census& census, const Frontier& frontier);
  /// Takes in the risks that the census has just weighed.
  void take(Count layouts);

  [[nodiscard]] const Census& census() const { return *census_; }
  [[nodiscard]] const Frontier& frontier() const { return *frontier_; }
  [[nodiscard]] const Position& position() const { return frontier_->position; }
  [[nodiscard]] const Grid& grid() const { return frontier_->position.grid(); }
  [[nodiscard]] const Traps& traps() const { return traps_; }
  /// log2 of the number of layouts.
  [[nodiscard]] float bits() const { return bits_; }

  /// The undecided squares that counting leaves in doubt, and those that it proves safe.
  [[nodiscard]] const SpotSet& unsure() const { return unsure_; }
  [[nodiscard]] const SpotSet& safe() const { return safe_; }
  /// The unsure squares that touch no clue.
  [[nodiscard]] const SpotSet& inner() const { return inner_; }
  /// The inner squares with one to three unsure neighbours, such as corners: the likeliest to show 0.
  [[nodiscard]] const SpotSet& nooks() const { return nooks_; }
  /// Every square of the board, and those at its edge.
  [[nodiscard]] const SpotSet& board() const { return board_; }
  [[nodiscard]] const SpotSet& rim() const { return rim_; }
  [[nodiscard]] int inner_count() const { return inner_count_; }
  /// The risk of an inner square, or 0 if there is none.
  [[nodiscard]] float inner_risk() const { return inner_risk_; }

  /// Visits the frontier's squares that counting proves to be mines.
  template <class Visit>
  void for_each_mine(Visit visit) const {
    const SpotSet& spots = frontier_->spots;
    spots.for_each_where([&](int index) { return spots.word(index) & ~unsure_.word(index) & ~safe_.word(index); },
                         visit);
  }

  /// The risk of an undecided square.
  [[nodiscard]] float risk(Spot spot) const { return risks_[spot]; }
  /// The chance to lose in traps that opening this square would defuse.
  [[nodiscard]] float relief(Spot spot) const { return relief_[spot]; }
  /// The risk of an unsure square, less the part that the traps would take anyway.
  [[nodiscard]] float danger(Spot spot) const {
    const float chance = risk(spot);
    const float owed = std::min({relief_[spot], chance, 1 - chance});
    return (chance - owed) / (1 - owed);
  }

 private:
  void fit_board(const Grid& grid);
  void sort_frontier();
  void take_group(const Group& group);
  void sort_interior();
  void spread_relief();
  void relieve(std::span<const Spot> spots, float loss);

  const Census* census_ = nullptr;
  const Frontier* frontier_ = nullptr;
  Size size_;
  Traps traps_;
  SpotSet unsure_;
  SpotSet safe_;
  SpotSet inner_;
  SpotSet nooks_;
  SpotSet board_;
  SpotSet rim_;
  std::vector<float> risks_;
  std::vector<float> relief_;
  std::vector<Spot> relieved_;
  float bits_ = 0;
  float inner_risk_ = 0;
  int inner_count_ = 0;
};

}  // namespace minesweeper
