#include "bot/features_safe.hpp"

#include <algorithm>

#include "bot/inputs.hpp"
#include "bot/prospect.hpp"

namespace minesweeper {
namespace {

class SafeSums {
 public:
  SafeSums(const Survey& survey, LiveSquares& live) : survey_(survey), live_(live) {}

  void add(Spot spot) {
    // Beyond this many, the game goes on whatever they show.
    constexpr int plenty = 6;
    if (live_count_ < plenty ? look_at(spot) : survey_.unsure().ring_at(spot) != 0) {
      ++live_count_;
    } else {
      live_.spots.remove(spot);
    }
  }

  [[nodiscard]] SafeFeatures features() const {
    return {.stuck = indicator(live_count_ == 0),
            .two_live = indicator(live_count_ >= 2),
            .three_live = indicator(live_count_ >= 3),
            .log_live = log_scale(live_count_),
            .no_zero = no_zero_,
            .no_gain = no_gain_,
            .best_gain = best_.gain,
            .second_gain = second_gain_,
            .log_gain_sum = log_scale(gain_sum_),
            .log_variance = log_scale(variance_),
            .log_nested_clues = log_scale(nested_clues_),
            .alike = alike_,
            .fewest_neighbours = static_cast<float>(fewest_neighbours_),
            .best_inner_neighbours = static_cast<float>(best_.inner_neighbours),
            .best_mean = best_.mean,
            .best_highest = best_.highest,
            .best_extra = static_cast<float>(best_.fewest_extra),
            .best_zero = best_.zero};
  }

 private:
  bool look_at(Spot spot) {
    const Prospect prospect = prospect_of(spot, survey_);
    if (prospect.dead) {
      return false;
    }
    second_gain_ = std::max(second_gain_, std::min(prospect.gain, best_.gain));
    if (prospect.gain >= best_.gain) {
      best_ = prospect;
      live_.best = spot;
    }
    live_.traits.push_back(square_traits(spot, prospect, survey_, 0));
    no_zero_ *= 1 - prospect.zero;
    no_gain_ *= 1 - prospect.gain;
    gain_sum_ += prospect.gain_sum;
    variance_ += prospect.variance;
    nested_clues_ += prospect.nested_clues;
    alike_ = std::max(alike_, prospect.alike);
    fewest_neighbours_ = std::min(fewest_neighbours_, prospect.neighbours);
    return true;
  }

  const Survey& survey_;
  LiveSquares& live_;
  Prospect best_{.zero = 0, .fewest_extra = 0};
  int live_count_ = 0;
  int nested_clues_ = 0;
  int fewest_neighbours_ = 8;
  float no_zero_ = 1;
  float no_gain_ = 1;
  float second_gain_ = 0;
  float gain_sum_ = 0;
  float variance_ = 0;
  float alike_ = 0;
};

}  // namespace

SafeFeatures safe_features(const Survey& survey, LiveSquares& live) {
  live.spots = survey.safe();
  live.traits.clear();
  live.best.reset();
  SafeSums sums(survey, live);
  survey.safe().for_each([&](Spot spot) { sums.add(spot); });
  return sums.features();
}

}  // namespace minesweeper
