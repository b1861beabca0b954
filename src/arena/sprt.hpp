#pragma once

#include "arena/pairing.hpp"

namespace minesweeper::arena {

enum class Decision { undecided, low, high };

/// Wald's sequential test of whether the first player's lead in win rate is `low` or `high`.
/// Both are fractions, and -1 < low < high < 1. How often the players differ is fitted under each hypothesis.
struct Sprt {
  /// The chance of deciding for one hypothesis when the other is true.
  static constexpr double error_rate = 0.05;

  double low = 0;
  double high = 0;

  /// The log of the likelihood ratio of `high` to `low`.
  [[nodiscard]] double evidence(const Pairing& pairing) const;
  /// The evidence, for or against, that decides.
  static double bound();
  [[nodiscard]] Decision decide(const Pairing& pairing) const;
};

}  // namespace minesweeper::arena
