#include "companions/battleships/game.hpp"

namespace battleships {

Shot Game::fire(Square square) {
  const Shot shot = fleet_of(other(turn_)).answer(square, chart_of(turn_));
  charts_.at(turn_).record(shot);
  if (!is_over()) {
    turn_ = other(turn_);
  }
  return shot;
}

}  // namespace battleships
