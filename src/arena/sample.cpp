#include "arena/sample.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper::arena {
namespace {

constexpr double fixed_one = 1e8;

}  // namespace

Fixed to_fixed(double value) { return std::llround(value * fixed_one); }

double from_fixed(Fixed value) { return static_cast<double>(value) / fixed_one; }

void Sample::add(double value) { *this += {1, to_fixed(value), to_fixed(value * value)}; }

Sample& Sample::operator+=(const Sample& other) {
  count += other.count;
  sum += other.sum;
  squares += other.squares;
  return *this;
}

double Sample::mean() const { return ratio(from_fixed(sum), static_cast<double>(count)); }

chance::Interval Sample::interval() const {
  const auto values = static_cast<double>(count);
  const double deviations = std::max(0.0, from_fixed(squares) - from_fixed(sum) * mean());
  const double margin = count < 2 ? 1 : chance::z95 * std::sqrt(deviations / (values - 1) / values);
  return {mean() - margin, mean() + margin};
}

}  // namespace minesweeper::arena
