#include "play/animation.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace minesweeper::play {
namespace {

// Crosses Expert's diagonal within the length of an animation.
constexpr double squares_per_milli = 0.05;
constexpr double crest_width = 1.5;

}  // namespace

Animation Animation::drawing_in(Square origin) { return {Kind::drawing_in, origin}; }

Animation Animation::flood(Square origin, const std::vector<Opened>& opened) {
  Animation wave(Kind::flood, origin);
  std::ranges::transform(opened, std::back_inserter(wave.flooded_), &Opened::square);
  std::ranges::sort(wave.flooded_);
  return wave;
}

Animation Animation::shockwave(Square mine) { return {Kind::shockwave, mine}; }

bool Animation::is_ahead(Square square) const { return touches(square) && lead_of(square) > 0; }

bool Animation::is_crest(Square square) const {
  const double lead = lead_of(square);
  return touches(square) && lead <= 0 && lead > -crest_width;
}

bool Animation::touches(Square square) const {
  return kind() == Kind::flood ? std::ranges::binary_search(flooded_, square) : kind() != Kind::none;
}

double Animation::lead_of(Square square) const {
  const double distance = std::hypot(square.row - origin_.row, square.column - origin_.column);
  return distance - static_cast<double>(age_.count()) * squares_per_milli;
}

}  // namespace minesweeper::play
