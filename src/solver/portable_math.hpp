#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

// The standard library's log and exp differ between vendors in their last bits, which would be enough to change a move.
namespace minesweeper {

/// log2 of a positive number, within 0.0002: the exponent's bits, and a polynomial for the rest.
constexpr float rough_log2(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  const float rest = std::bit_cast<float>((bits & 0x007fffffU) | 0x3f800000U) - 1;
  const float bulge = 0.43807F + rest * (-0.23669F + rest * 0.08031F);
  return static_cast<float>(static_cast<int>(bits >> 23U) - 127) + rest + rest * (1 - rest) * bulge;
}

/// 2 to a power, within 0.002%. The power is held to -100..100.
constexpr float rough_exp2(float power) {
  const float raised = std::clamp(power, -100.0F, 100.0F) + 127;
  const auto exponent = static_cast<std::uint32_t>(raised);
  const float rest = raised - static_cast<float>(exponent);
  const float fraction = 1 + rest * (0.6930440F + rest * (0.2412826F + rest * (0.0522404F + rest * 0.0134266F)));
  return std::bit_cast<float>(exponent << 23U) * fraction;
}

}  // namespace minesweeper
