#include "bot/shortlist.hpp"

#include <algorithm>
#include <utility>

#include "bot/prospect.hpp"

namespace minesweeper {
namespace {

// In an interior smaller than this, every square may matter.
constexpr int small_interior = 30;
// A candidate's safety is at least this share of the best; or the second, for a plain square of a large interior.
constexpr float least_safety = 0.8F;
constexpr float least_inner_safety = 0.91F;

bool is_live(Spot spot, const Survey& survey) { return !prospect_of(spot, survey).dead; }

bool is_plain_inner(Spot spot, const Survey& survey) {
  return survey.inner().has(spot) && survey.inner_count() >= small_interior && !survey.nooks().has(spot);
}

// One with seven inner neighbours tells next to nothing about the frontier.
bool is_promising_inner(Spot spot, const Survey& survey, float least_danger) {
  return 1 - survey.danger(spot) >= least_inner_safety * (1 - least_danger) &&
         count_bits(survey.inner().ring_at(spot)) != 7;
}

}  // namespace

void sort_by_merit(std::span<Candidate> candidates) {
  for (auto next = candidates.begin(); next != candidates.end(); ++next) {
    const auto best = std::ranges::max_element(next, candidates.end(), {}, &Candidate::merit);
    std::rotate(next, best, best + 1);
  }
}

void Shortlist::make(const Survey& survey, const Nets& nets) {
  fill_pool(survey);
  least_danger_ = 1;
  safest_ = 0;
  pool_.for_each([&](Spot spot) { note_danger(spot, survey); });
  setting_ = setting_features(survey, least_danger_);
  kin_.find_kin(survey);
  candidates_.clear();
  has_corner_ = false;
  pool_.for_each([&](Spot spot) {
    if (is_in_the_running(spot, survey)) {
      add(spot, survey);
    }
  });
  // In a loop of their own, the processor overlaps the net's runs.
  for (Candidate& candidate : candidates_) {
    candidate.score = nets.rank_score(candidate.features);
  }
}

// The frontier, the inner squares beside it or in a nook, and all of a small interior.
void Shortlist::fill_pool(const Survey& survey) {
  pool_ = not_inner_ = survey.board();
  not_inner_.assign([&](int index) { return survey.board().word(index) & ~survey.inner().word(index); });
  pool_.assign_near(not_inner_);
  const Word everything = survey.inner_count() < small_interior ? ~Word{0} : 0;
  pool_.assign([&](int index) {
    return (pool_.word(index) | survey.nooks().word(index) | everything) & survey.unsure().word(index);
  });
}

void Shortlist::note_danger(Spot spot, const Survey& survey) {
  const float danger = survey.danger(spot);
  if (danger < least_danger_ && is_live(spot, survey)) {
    least_danger_ = danger;
    safest_ = spot;
  }
}

bool Shortlist::is_in_the_running(Spot spot, const Survey& survey) const {
  if (spot == safest_ || !is_plain_inner(spot, survey)) {
    return 1 - survey.danger(spot) >= least_safety * (1 - least_danger_);
  }
  return is_promising_inner(spot, survey, least_danger_);
}

// One untouched corner stands for all four.
bool Shortlist::repeats_a_corner(const SquareFeatures& features) {
  return features.own.place.walls == 2 && features.own.place.inner_near == 9 && std::exchange(has_corner_, true);
}

void Shortlist::add(Spot spot, const Survey& survey) {
  const SquareFeatures features = square_features(spot, survey, setting_, kin_);
  if (!repeats_a_corner(features)) {
    candidates_.push_back({.spot = spot, .risk = survey.census().risk(survey.frontier(), spot), .features = features});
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

}  // namespace minesweeper
