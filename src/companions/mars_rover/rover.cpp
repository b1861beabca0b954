#include "companions/mars_rover/rover.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace mars_rover {
namespace {

Point step_from(Point point, Heading heading) {
  static constexpr std::array<Point, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  const Point step = steps.at(static_cast<std::size_t>(heading));
  return {point.x + step.x, point.y + step.y};
}

Heading turned_clockwise(Heading heading, int quarters) {
  return static_cast<Heading>((static_cast<int>(heading) + quarters) % 4);
}

}  // namespace

Zone Zone::stretched_to(Point point) const {
  return {{std::min(south_west.x, point.x), std::min(south_west.y, point.y)},
          {std::max(north_east.x, point.x), std::max(north_east.y, point.y)}};
}

Rover Rover::after(Command command) const {
  if (command == Command::move) {
    return {step_from(position, heading), heading};
  }
  return {position, turned_clockwise(heading, command == Command::right ? 1 : 3)};
}

Rover Journey::end() const {
  return std::accumulate(commands.begin(), commands.end(), start, std::mem_fn(&Rover::after));
}

Zone Journey::extent() const {
  Zone zone{start.position, start.position};
  Rover rover = start;
  for (const Command command : commands) {
    rover = rover.after(command);
    zone = zone.stretched_to(rover.position);
  }
  return zone;
}

}  // namespace mars_rover
