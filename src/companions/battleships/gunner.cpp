#include "companions/battleships/gunner.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "companions/battleships/whereabouts.hpp"

namespace battleships {
namespace {

constexpr Ship destroyer = fleet_size - 1;

/// As on a chessboard.
int colour_of(Square square) { return (row_of(square) + column_of(square)) % 2; }

/// The Destroyer covers one square of each colour, so sweeping either finds it. This is the shorter sweep.
int colour_to_sweep(const HeatMap& destroyer_chances, const std::vector<Square>& untried, chance::Random& random) {
  std::array<int, 2> squares_left{};
  for (const Square square : untried) {
    squares_left.at(colour_of(square)) += static_cast<int>(destroyer_chances.at(square) > 0);
  }
  return squares_left[0] == squares_left[1] ? random.below(2) : static_cast<int>(squares_left[1] < squares_left[0]);
}

/// The chance of a hit. The Destroyer is the hardest to find, and counts twice on the colour that is being swept.
double worth_of(Square square, const Whereabouts& chances, int swept_colour) {
  double worth = colour_of(square) == swept_colour ? chances[destroyer].at(square) : 0;
  for (const HeatMap& ship : chances) {
    worth += ship.at(square);
  }
  return worth;
}

std::vector<Square> best_targets(const Chart& chart, chance::Random& random) {
  constexpr double rounding_error = 1e-9;
  std::vector<Square> targets = list_of(chart.untried());
  const Whereabouts chances = whereabouts(chart);
  const int colour = colour_to_sweep(chances[destroyer], targets, random);
  HeatMap worth{};
  for (const Square square : targets) {
    worth.at(square) = worth_of(square, chances, colour);
  }
  const double best = std::ranges::max(worth);
  std::erase_if(targets, [&](Square square) { return worth.at(square) < best - rounding_error; });
  return targets;
}

}  // namespace

Square aim(const Chart& chart, Level level, chance::Random& random) {
  const std::vector<Square> targets = level == Level::easy ? list_of(chart.untried()) : best_targets(chart, random);
  return targets[random.below(static_cast<int>(targets.size()))];
}

}  // namespace battleships
