#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "companions/battleships/sea.hpp"

namespace battleships {

struct ShipClass {
  std::string_view name;
  int length = 0;
  /// What marks it on its owner's board.
  char letter = ' ';
};

inline constexpr int fleet_size = 5;
inline constexpr std::array<ShipClass, fleet_size> ship_classes{{{"Aircraft Carrier", 5, 'A'},
                                                                 {"Battleship", 4, 'B'},
                                                                 {"Submarine", 3, 'S'},
                                                                 {"Cruiser", 3, 'C'},
                                                                 {"Destroyer", 2, 'D'}}};

/// An index into `ship_classes`.
using Ship = int;

enum class Direction { across, down };

/// Where a ship lies. Its bow is its top or left end.
struct Placement {
  Square bow = 0;
  Direction direction = Direction::across;
};

/// The squares under a ship, as a set and as a walk from the bow.
struct Berth {
  Squares squares;
  Square bow = 0;
  int step = 0;
};

bool stays_on_board(Ship ship, Placement placement);

/// The placement stays on the board.
Berth berth_of(Ship ship, Placement placement);

/// Every way in which the ship can lie on an empty sea.
const std::vector<Berth>& berths_of(Ship ship);

}  // namespace battleships
