#pragma once

#include <vector>

namespace mars_rover {

/// North is +Y, and east +X.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// A rectangle of points, its corners included.
struct Zone {
  Point south_west;
  Point north_east;

  [[nodiscard]] int width() const { return north_east.x - south_west.x + 1; }
  [[nodiscard]] int height() const { return north_east.y - south_west.y + 1; }
  [[nodiscard]] bool contains(Point point) const { return stretched_to(point) == *this; }
  [[nodiscard]] Zone stretched_to(Point point) const;

  friend constexpr bool operator==(const Zone&, const Zone&) = default;
};

/// Clockwise.
enum class Heading { north, east, south, west };

enum class Command : unsigned char { move, left, right };

struct Rover {
  Point position;
  Heading heading = Heading::north;

  [[nodiscard]] Rover after(Command command) const;

  friend constexpr bool operator==(const Rover&, const Rover&) = default;
};

struct Journey {
  Rover start;
  std::vector<Command> commands;

  [[nodiscard]] Rover end() const;
  /// The smallest zone that holds the whole path.
  [[nodiscard]] Zone extent() const;
};

/// Each rover has the zone to itself.
struct Mission {
  Zone zone;
  std::vector<Journey> journeys;
};

}  // namespace mars_rover
