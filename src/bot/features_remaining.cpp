#include "bot/features_remaining.hpp"

#include <algorithm>

#include "bot/inputs.hpp"

namespace minesweeper {
namespace {

class FrontierSums {
 public:
  void add(const Group& group) {
    if (group.is_certain()) {
      mines_found_ += static_cast<float>(group.size * group.risk);
    } else {
      add_unsure(group, static_cast<float>(group.size), static_cast<float>(group.risk));
    }
  }

  [[nodiscard]] FrontierLoad load() const { return load_; }

  [[nodiscard]] FrontierFeatures features() const {
    return {.log_squares = log_scale(load_.squares),
            .groups = groups_,
            .variance = variance_,
            .mean_risk = load_.mines / (1 + load_.squares),
            .lowest_risk = lowest_risk_,
            .log_even = log_scale(even_),
            .log_high = log_scale(high_),
            .log_ease = log_scale(5 * ease_),
            .log_mines_found = log_scale(mines_found_),
            .pair_splits = pair_splits_,
            .log_lone_squares = log_scale(lone_squares_),
            .clues_a_square = clue_links_ / (1 + load_.squares)};
  }

 private:
  void add_unsure(const Group& group, float squares, float risk) {
    load_.squares += squares;
    load_.mines += squares * risk;
    groups_ += 1;
    variance_ += squares * risk * (1 - risk);
    lowest_risk_ = std::min(lowest_risk_, risk);
    even_ += squares * indicator(std::max(risk, 1 - risk) < 0.6F);
    high_ += squares * indicator(risk > 0.7F);
    ease_ += squares * std::max(0.0F, 0.2F - risk);
    pair_splits_ += indicator(group.size == 2) * group.split * group.split;
    lone_squares_ += indicator(group.size == 1);
    clue_links_ += squares * static_cast<float>(group.clue_count);
  }

  FrontierLoad load_;
  float groups_ = 0;
  float variance_ = 0;
  float lowest_risk_ = 0.5F;
  float even_ = 0;
  float high_ = 0;
  float ease_ = 0;
  float mines_found_ = 0;
  float pair_splits_ = 0;
  float lone_squares_ = 0;
  float clue_links_ = 0;
};

float entropy_of(float risk) {
  const float chance = std::clamp(risk, 1e-6F, 1 - 1e-6F);
  return -chance * rough_log2(chance) - (1 - chance) * rough_log2(1 - chance);
}

}  // namespace

FrontierFeatures frontier_features(const Survey& survey, FrontierLoad& load) {
  FrontierSums sums;
  survey.census().for_each_group(survey.frontier(), [&](const Group& group) { sums.add(group); });
  load = sums.load();
  return sums.features();
}

RemainingFeatures remaining_features(const Survey& survey, FrontierLoad load) {
  const auto inner = static_cast<float>(survey.inner_count());
  const float squares = load.squares + inner;
  const float mines = load.mines + inner * survey.inner_risk();
  const float decided = static_cast<float>(survey.grid().size().area()) - squares;
  return {.squares = squares,
          .log_squares = log_scale(squares),
          .mines = mines,
          .log_mines = log_scale(mines),
          .density = mines / (1 + squares),
          .log_inner = log_scale(inner),
          .no_inner = indicator(inner == 0),
          .inner_risk = survey.inner_risk(),
          .inner_burden = survey.inner_risk() * log_scale(inner),
          .bits = survey.bits(),
          .log_bits = log_scale(survey.bits()),
          .nearly_solved = 4 / (4 + survey.bits()),
          .frontier_bits = survey.bits() - inner * entropy_of(survey.inner_risk()),
          .untouched = std::max(0.0F, 1 - decided / 40)};
}

}  // namespace minesweeper
