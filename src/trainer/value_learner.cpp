#include "trainer/value_learner.hpp"

namespace minesweeper::trainer {

void PoolLearner::blame(std::span<const SquareTraits> squares, const Pool::Units& errors) {
  for (const SquareTraits& square : squares) {
    blame_one(standardised(inputs_of(square), pool_.mean, pool_.scale), errors);
    if (++bundled_ == bundle) {
      unbundle();
    }
  }
}

void PoolLearner::blame_one(const Pool::Input& scaled, const Pool::Units& errors) {
  Pool::Units own = pool_.weights.first_bias;
  add_weighted_rows_quickly(own, pool_.weights.first, scaled);
  for (std::size_t unit = 0; unit < Pool::unit_count; ++unit) {
    own[unit] = errors[unit] * indicator(own[unit] > 0);
  }
  errors_[bundled_] = own;
  for (std::size_t input = 0; input < scaled.size(); ++input) {
    inputs_[input][bundled_] = scaled[input];
  }
}

void PoolLearner::unbundle() {
  Floats<bundle> ones;
  ones.fill(1);
  add_weighted_rows_quickly(gradient_.first_bias, errors_, ones);
  for (std::size_t input = 0; input < inputs_.size(); ++input) {
    add_weighted_rows_quickly(gradient_.first[input], errors_, inputs_[input]);
  }
  errors_ = {};
  bundled_ = 0;
}

void PoolLearner::step(float rate, float decay) {
  unbundle();
  adam_.step(pool_.weights, gradient_, rate, decay);
  gradient_ = {};
}

void ValueLearner::blame(const Description& position, const Activity& activity, float error) {
  trunk_.blame(activity, error);
  safe_squares_.blame(position.safe_squares, errors_at(offsetof(ValueNet::TrunkFeatures, safe_squares)));
  guesses_.blame(position.guesses, errors_at(offsetof(ValueNet::TrunkFeatures, guesses)));
}

Pool::Units ValueLearner::errors_at(std::size_t offset) const {
  Pool::Units errors;
  for (std::size_t unit = 0; unit < errors.size(); ++unit) {
    errors[unit] = trunk_.blame_on_input(offset / sizeof(float) + unit);
  }
  return errors;
}

void ValueLearner::step(float rate, float decay) {
  trunk_.step(rate, decay);
  safe_squares_.step(rate, decay);
  guesses_.step(rate, decay);
}

}  // namespace minesweeper::trainer
