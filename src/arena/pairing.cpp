#include "arena/pairing.hpp"

#include <algorithm>
#include <cmath>

#include "arena/sample.hpp"

namespace minesweeper::arena {
namespace {

/// The standard normal quantile that leaves 20% in one tail.
constexpr double z_power = 0.8416212335729143;

/// The difference in one game, after one game is added to each player's credit.
struct Smoothed {
  explicit Smoothed(const Pairing& pairing)
      : games(static_cast<double>(pairing.games + 2)),
        mean((static_cast<double>(pairing.first_only) - static_cast<double>(pairing.second_only)) / games),
        variance(static_cast<double>(pairing.first_only + pairing.second_only + 2) / games - mean * mean) {}

  [[nodiscard]] double margin() const { return chance::z95 * std::sqrt(variance / games); }

  double games;
  double mean;
  double variance;
};

}  // namespace

double Pairing::difference() const {
  return ratio(static_cast<double>(first_only) - static_cast<double>(second_only), static_cast<double>(games));
}

chance::Interval Pairing::interval() const {
  const Smoothed smoothed(*this);
  return {std::max(-1.0, smoothed.mean - smoothed.margin()), std::min(1.0, smoothed.mean + smoothed.margin())};
}

Comparison Pairing::comparison() const {
  if (interval().low > 0) {
    return Comparison::stronger;
  }
  return interval().high < 0 ? Comparison::weaker : Comparison::unknown;
}

Forecast Pairing::forecast() const {
  const Smoothed smoothed(*this);
  const double gap = std::max(std::abs(smoothed.mean), smoothed.margin() / 2);
  const double deviations = (chance::z95 + z_power) / gap;
  return {gap, static_cast<std::uint64_t>(std::ceil(deviations * deviations * smoothed.variance))};
}

}  // namespace minesweeper::arena
