#include "solver/count.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solver/portable_math.hpp"

namespace minesweeper {

float Count::bits() const {
  int exponent = 0;
  const double fraction = std::frexp(mantissa_, &exponent);
  return static_cast<float>(scale_ * radix_bits + exponent) + rough_log2(static_cast<float>(fraction));
}

double Count::share_across_scales(Count whole) const {
  const double share = std::ldexp(mantissa_ / whole.mantissa_, (scale_ - whole.scale_) * radix_bits);
  return is_zero() ? 0 : std::max(share, least_share);
}

Count Count::sum_across_scales(Count left, Count right) {
  if (left.rank() < right.rank()) {
    std::swap(left, right);
  }
  return {left.mantissa_ + std::ldexp(right.mantissa_, (right.scale_ - left.scale_) * radix_bits), left.scale_};
}

}  // namespace minesweeper
