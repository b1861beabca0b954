#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "bot/nets.hpp"
#include "trainer/learner.hpp"

namespace minesweeper::trainer {

/// Back-propagation through a pool.
class PoolLearner {
 public:
  explicit PoolLearner(Pool& pool) : pool_(pool) {}

  /// Notes that the sums over these squares were too high by `errors`.
  void blame(std::span<const SquareTraits> squares, const Pool::Units& errors);
  void step(float rate, float decay);

 private:
  static constexpr std::size_t bundle = 32;

  void blame_one(const Pool::Input& scaled, const Pool::Units& errors);
  void unbundle();

  Pool& pool_;
  Adam<Pool::Weights> adam_;
  Pool::Weights gradient_{};
  Matrix<input_count<SquareTraits>, bundle> inputs_{};
  Matrix<bundle, Pool::unit_count> errors_{};
  std::size_t bundled_ = 0;
};

/// Back-propagation through the value net: its trunk, and from there its pools.
class ValueLearner {
 public:
  using Activity = ValueNet::Trunk::Activity;

  explicit ValueLearner(ValueNet& net) : trunk_(net.trunk), safe_squares_(net.safe_squares), guesses_(net.guesses) {}

  void blame(const Description& position, const Activity& activity, float error);
  void step(float rate, float decay);

 private:
  [[nodiscard]] Pool::Units errors_at(std::size_t offset) const;

  decltype(Learner(std::declval<ValueNet::Trunk&>())) trunk_;
  PoolLearner safe_squares_;
  PoolLearner guesses_;
};

}  // namespace minesweeper::trainer
