#include "bot/search/shortlist.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace minesweeper {
namespace {

// In an interior smaller than this, every square may matter.
constexpr int small_interior = 30;
// A candidate's safety is at least this share of the best; or the second, for a plain square of a large interior.
constexpr float least_safety = 0.8F;
constexpr float least_interior_safety = 0.91F;

bool is_plain_interior(Spot spot, const FeatureContext& context) {
  return context.interior().has(spot) && context.interior_count() >= small_interior && !context.enclosed().has(spot);
}

// One with seven interior neighbours tells next to nothing about the frontier.
bool is_promising_interior(Spot spot, const FeatureContext& context, float least_adjusted_risk) {
  return 1 - context.adjusted_risk(spot) >= least_interior_safety * (1 - least_adjusted_risk) &&
         count_bits(context.interior().ring_at(spot)) != 7;
}

bool is_untouched_corner(Spot spot, const FeatureContext& context) {
  return count_bits(context.board().ring_at(spot)) == 3 && count_bits(context.interior().window_at<2>(spot)) == 9;
}

}  // namespace

void Shortlist::make(const FeatureContext& context, const Nets& nets, Cutoff screening) {
  nets_ = &nets;
  find_eligible(context);
  least_adjusted_risk_ = 1;
  safest_ = 0;
  eligible_.for_each([&](Spot spot) { note_adjusted_risk(spot, context); });
  board_ = board_features(context, least_adjusted_risk_);
  correlations_.find(context);
  screened_.clear();
  glances_.inputs.clear();
  has_corner_ = false;
  eligible_.for_each([&](Spot spot) { glance_if_safe_enough(spot, context); });
  screen(screening);
  rank(context);
}

// The frontier, the interior squares beside it or enclosed, and all of a small interior.
void Shortlist::find_eligible(const FeatureContext& context) {
  eligible_ = context.undecided();
  if (context.interior_count() >= small_interior) {
    eligible_.assign([&](int index) {
      return context.frontier_squares().pair(index) | context.interior_shape().border().pair(index) |
             context.enclosed().pair(index);
    });
  }
}

void Shortlist::note_adjusted_risk(Spot spot, const FeatureContext& context) {
  const float adjusted_risk = context.adjusted_risk(spot);
  if (adjusted_risk < least_adjusted_risk_ && !Surroundings(spot, context).is_dead()) {
    least_adjusted_risk_ = adjusted_risk;
    safest_ = spot;
  }
}

bool Shortlist::is_safe_enough(Spot spot, const FeatureContext& context) const {
  if (spot == safest_ || !is_plain_interior(spot, context)) {
    return 1 - context.adjusted_risk(spot) >= least_safety * (1 - least_adjusted_risk_);
  }
  return is_promising_interior(spot, context, least_adjusted_risk_);
}

// One untouched corner stands for all four.
bool Shortlist::repeats_a_corner(Spot spot, const FeatureContext& context) {
  return context.enclosed().has(spot) && is_untouched_corner(spot, context) && std::exchange(has_corner_, true);
}

void Shortlist::glance_if_safe_enough(Spot spot, const FeatureContext& context) {
  if (is_safe_enough(spot, context) && !repeats_a_corner(spot, context)) {
    screened_.push_back({.spot = spot});
    glances_.inputs.push_back(glance_at(spot, context));
  }
}

void Shortlist::screen(Cutoff cutoff) {
  glances_.run(nets_->screen);
  for (std::size_t index = 0; index < screened_.size(); ++index) {
    screened_[index].score = Nets::score(glances_.output(index), glances_.inputs[index]);
  }
  const float least_score = std::ranges::max(screened_, {}, &Screened::score).score - cutoff.margin;
  std::erase_if(screened_, [&](Screened square) { return square.score < least_score; });
  if (std::ssize(screened_) > cutoff.count) {
    std::ranges::sort(screened_, {}, [](Screened square) { return std::pair(-square.score, square.spot); });
    screened_.resize(cutoff.count);
  }
}

void Shortlist::rank(const FeatureContext& context) {
  ranked_.inputs.clear();
  for (const Screened square : screened_) {
    ranked_.inputs.push_back(rank_features(square.spot, context, board_, correlations_));
  }
  ranked_.run(nets_->rank);
  candidates_.clear();
  for (std::size_t index = 0; index < screened_.size(); ++index) {
    const Spot spot = screened_[index].spot;
    const RankFeatures& features = ranked_.inputs[index];
    candidates_.push_back({spot, context.counter().risk(context.frontier(), spot),
                           Nets::score(ranked_.output(index), features), features});
  }
}

std::span<Candidate> Shortlist::best(int count, float margin) {
  const auto last = candidates_.begin() + std::min<std::ptrdiff_t>(count, std::ssize(candidates_));
  for (auto next = candidates_.begin(); next != last; ++next) {
    std::iter_swap(next, std::ranges::max_element(next, candidates_.end(), {}, &Candidate::score));
  }
  const float least_score = candidates_.front().score - margin;
  return {candidates_.begin(), std::find_if(candidates_.begin(), last,
                                            [&](const Candidate& candidate) { return candidate.score < least_score; })};
}

// The leader needs a lookahead too, so the rivals together must pay for one more than their own.
std::span<Candidate> Shortlist::contenders(Cutoff cutoff, float least_regret) {
  const std::span<Candidate> close = best(cutoff.count, cutoff.margin);
  const Candidate& leader = close.front();
  float surplus = 0;
  const auto passed_over = std::ranges::remove_if(close.subspan(1), [&](const Candidate& rival) {
    const float regret = nets_->expected_regret({leader.features, rival.features, leader.score - rival.score});
    surplus += std::max(0.0F, regret - least_regret);
    return regret < least_regret;
  });
  return close.first(surplus < least_regret ? 1 : close.size() - passed_over.size());
}

}  // namespace minesweeper
