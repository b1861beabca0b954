#pragma once

#include <cstdint>
#include <memory>

#include "minesweeper/bot/strength.hpp"
#include "minesweeper/domain/layout.hpp"

namespace minesweeper {

/// Estimates a strength's win rate with far less noise than counting wins. Keep one a thread, for many games.
class Estimator {
 public:
  explicit Estimator(Strength strength);
  Estimator(Estimator&&) = delete;
  Estimator& operator=(Estimator&&) = delete;
  Estimator(const Estimator&) = delete;
  Estimator& operator=(const Estimator&) = delete;
  ~Estimator();

  /// One game's share of the win rate. Over uniformly dealt layouts its mean is the win rate exactly, though one
  /// value may stray outside 0 to 1.
  double rate(const Layout& layout, Square start, std::uint64_t game_seed);

 private:
  class Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace minesweeper
