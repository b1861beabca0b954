#include "bot/features_guess.hpp"

#include <algorithm>
#include <utility>

#include "bot/crowd.hpp"
#include "bot/inputs.hpp"

namespace minesweeper {
namespace {

// A square this much more dangerous than the safest is never the next guess.
constexpr float out_of_the_running = 0.08F;

float cost_of(float danger, float gain) { return 1 - (1 - danger) * (0.88F + 0.12F * gain); }

}  // namespace

NextGuessFeatures NextGuessReader::read(const Survey& survey, const SafeFeatures& safe) {
  list_openings(survey);
  look_at_safest(survey, safe.two_live > 0 ? 3 : 5 + static_cast<std::size_t>(safe.stuck));
  const float on_shore = shore_gain(survey, safe);
  const float inner_danger = survey.inner_count() > 0 ? survey.inner_risk() : 1;
  const float any_cost = std::min(cheapest_cost_, cost_of(inner_danger, on_shore));
  return {.first_danger = dangers_[0],
          .second_danger = dangers_[1],
          .third_danger = dangers_[2],
          .log_dead_passed = log_scale(dead_count_),
          .cost = cheapest_cost_,
          .danger = cheapest_danger_,
          .gain = cheapest_.gain,
          .neighbours = static_cast<float>(cheapest_.neighbours),
          .inner_neighbours = static_cast<float>(cheapest_.inner_neighbours),
          .shore_gain = on_shore,
          .log_shore = log_scale(shore_.count()),
          .any_cost = any_cost,
          .danger_if_stuck = safe.stuck * std::min(dangers_[0], inner_danger),
          .cost_if_stuck = safe.stuck * cheapest_cost_,
          .any_cost_if_stuck = safe.stuck * any_cost,
          .cost_if_no_gain = safe.no_gain * cheapest_cost_};
}

// Two nooks stand for the whole interior.
void NextGuessReader::list_openings(const Survey& survey) {
  openings_.clear();
  const auto add = [&](Spot spot) { openings_.push_back({survey.danger(spot), spot}); };
  survey.nooks().for_each(add);
  openings_.resize(std::min<std::size_t>(openings_.size(), 2));
  survey.unsure().for_each_where([&](int index) { return survey.unsure().word(index) & ~survey.inner().word(index); },
                                 add);
}

void NextGuessReader::look_at_safest(const Survey& survey, std::size_t wanted) {
  traits_.clear();
  dangers_.fill(0.5F);
  live_count_ = dead_count_ = 0;
  cheapest_cost_ = cheapest_danger_ = 0.5F;
  cheapest_ = {};
  while (wants_more(wanted)) {
    std::iter_swap(std::ranges::min_element(openings_, {}, &Opening::danger), openings_.end() - 1);
    look_at(openings_.back(), survey);
    openings_.pop_back();
  }
}

bool NextGuessReader::wants_more(std::size_t wanted) const {
  return !openings_.empty() && live_count_ < wanted && !has_fallen_behind();
}

bool NextGuessReader::has_fallen_behind() const {
  return live_count_ >= 3 && dangers_[live_count_ - 1] > dangers_[0] + out_of_the_running;
}

void NextGuessReader::look_at(Opening opening, const Survey& survey) {
  const Prospect prospect = prospect_of(opening.spot, survey);
  if (prospect.dead) {
    ++dead_count_;
    return;
  }
  dangers_[live_count_++] = opening.danger;
  traits_.push_back(square_traits(opening.spot, prospect, survey, dangers_[0]));
  if (cost_of(opening.danger, prospect.gain) < cheapest_cost_) {
    cheapest_cost_ = cost_of(opening.danger, prospect.gain);
    cheapest_danger_ = opening.danger;
    cheapest_ = prospect;
  }
}

float NextGuessReader::shore_gain(const Survey& survey, const SafeFeatures& safe) {
  const SpotSet& inner = survey.inner();
  shore_ = inner;
  shore_.assign([&](int index) { return inner.word(index) & crowd_around(inner, survey.grid(), index).few(); });
  const bool matters = safe.three_live == 0 && survey.inner_risk() < dangers_[0] + out_of_the_running;
  return matters ? best_shore_gain(survey) : 0;
}

float NextGuessReader::best_shore_gain(const Survey& survey) {
  int looks_left = 8;
  std::pair<Spot, Prospect> best;
  shore_.for_each([&](Spot spot) {
    if (looks_left-- > 0) {
      best = std::ranges::max(best, {spot, prospect_of(spot, survey)}, {},
                              [](const auto& seen) { return seen.second.gain; });
    }
  });
  if (best.second.gain > 0) {
    traits_.push_back(square_traits(best.first, best.second, survey, dangers_[0]));
  }
  return best.second.gain;
}

}  // namespace minesweeper
