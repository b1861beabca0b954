#pragma once

#include <array>
#include <vector>

#include "bot/features_safe.hpp"
#include "bot/prospect.hpp"
#include "bot/survey.hpp"

namespace minesweeper {

/// The next guess, should one be needed here. A guess's cost is its danger, raised a little for a poor gain.
struct NextGuessFeatures {
  /// The three least dangerous live squares.
  float first_danger;
  float second_danger;
  float third_danger;
  float log_dead_passed;  ///< Dead squares that are less dangerous still.
  /// The cheapest of the frontier and nooks, and its prospect.
  float cost;
  float danger;
  float gain;
  float neighbours;
  float inner_neighbours;
  /// The best gain on the shore: the inner squares that look mostly at the frontier. Then the cost with those too.
  float shore_gain;
  float log_shore;
  float any_cost;
  /// The same, by the chance that the guess is needed.
  float danger_if_stuck;
  float cost_if_stuck;
  float any_cost_if_stuck;
  float cost_if_no_gain;
};

class NextGuessReader {
 public:
  NextGuessFeatures read(const Survey& survey, const SafeFeatures& safe);
  /// The squares that `read` found worth a look.
  [[nodiscard]] const std::vector<SquareTraits>& traits() const { return traits_; }

 private:
  struct Opening {
    float danger = 0.5F;
    Spot spot = 0;
  };

  void list_openings(const Survey& survey);
  void look_at_safest(const Survey& survey, std::size_t wanted);
  [[nodiscard]] bool wants_more(std::size_t wanted) const;
  [[nodiscard]] bool has_fallen_behind() const;
  void look_at(Opening opening, const Survey& survey);
  float shore_gain(const Survey& survey, const SafeFeatures& safe);
  float best_shore_gain(const Survey& survey);

  std::vector<Opening> openings_;
  std::vector<SquareTraits> traits_;
  SpotSet shore_;
  std::array<float, 6> dangers_{};
  std::size_t live_count_ = 0;
  int dead_count_ = 0;
  float cheapest_cost_ = 0;
  float cheapest_danger_ = 0;
  Prospect cheapest_;
};

}  // namespace minesweeper
