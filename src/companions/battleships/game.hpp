#pragma once

#include <array>
#include <utility>

#include "companions/battleships/fleet.hpp"

namespace battleships {

/// 0 for the player who fires first, and 1 for the other.
using Side = int;

constexpr Side other(Side side) { return 1 - side; }

/// Two fleets, and a shot each in turn until one is sunk.
class Game {
 public:
  explicit Game(std::array<Fleet, 2> fleets) : fleets_(std::move(fleets)) {}

  [[nodiscard]] const Fleet& fleet_of(Side side) const { return fleets_.at(side); }
  /// What this side has learned of the other's fleet.
  [[nodiscard]] const Chart& chart_of(Side side) const { return charts_.at(side); }
  /// Who fires next; once the game is over, who won.
  [[nodiscard]] Side turn() const { return turn_; }
  [[nodiscard]] bool is_over() const { return chart_of(turn_).all_sunk(); }

  /// Throws Refusal for a repeated shot, which costs no turn.
  Shot fire(Square square);

 private:
  std::array<Fleet, 2> fleets_;
  std::array<Chart, 2> charts_;
  Side turn_ = 0;
};

}  // namespace battleships
