#include "bot/features_regions.hpp"

#include <algorithm>

#include "bot/inputs.hpp"

namespace minesweeper {

RegionFeatures RegionReader::read(const Survey& survey, const SpotSet& live) {
  linked_ = live;
  linked_.assign_near(survey.unsure());
  linked_.assign([&](int index) {
    return survey.unsure().word(index) | live.word(index) |
           (linked_.word(index) & survey.position().clues().word(index));
  });
  const auto runs = runs_.of(linked_);
  regions_.assign(runs.size() + 1, {});
  for (const Runs::Run& run : runs) {
    add_run(regions_[run.part], run, survey, live);
  }
  const Region main = std::exchange(*std::ranges::max_element(regions_, {}, &Region::squares), {});
  RegionFeatures features{};
  features.main_log_squares = log_scale(main.squares);
  features.main_log_inner = log_scale(main.inner);
  features.main_stuck = indicator(main.live == 0);
  features.main_log_live = log_scale(main.live);
  features.main_danger = main.danger;
  features.main_danger_if_stuck = features.main_stuck * main.danger;
  std::ranges::for_each(regions_, [&](const Region& region) {
    if (region.squares > 0) {
      add_minor(region, features);
    }
  });
  return features;
}

void RegionReader::add_run(Region& region, const Runs::Run& run, const Survey& survey, const SpotSet& live) {
  const Word unsure = run.bits & survey.unsure().word(run.word);
  const Word inner = run.bits & survey.inner().word(run.word);
  region.squares += count_bits(unsure);
  region.inner += count_bits(inner);
  region.live += count_bits(run.bits & live.word(run.word));
  region.danger = std::min(region.danger, inner != 0 ? survey.inner_risk() : 1);
  for (const int offset : Bits((unsure & ~inner) | (inner & survey.nooks().word(run.word)))) {
    const Spot spot = run.word * 64 + offset;
    region.variance += survey.risk(spot) * (1 - survey.risk(spot));
    region.danger = std::min(region.danger, survey.danger(spot));
    region.relief = std::max(region.relief, survey.relief(spot));
  }
}

void RegionReader::add_minor(const Region& region, RegionFeatures& features) {
  if (region.live == 0) {
    add_stuck(region, features);
    return;
  }
  features.moving_danger += region.danger / static_cast<float>(region.live);
}

void RegionReader::add_stuck(const Region& region, RegionFeatures& features) {
  const float fifty_fifty = indicator(region.relief > 0.45F && region.squares <= 4);
  const float pocket = (1 - fifty_fifty) * indicator(region.inner == 0);
  const float field = 1 - fifty_fifty - pocket;
  features.pockets += pocket;
  features.pocket_cost += pocket * cost_in_bits(region.danger);
  features.pocket_log_variance += pocket * log_scale(region.variance);
  features.fields += field;
  features.field_cost += field * cost_in_bits(region.danger);
  features.field_log_inner += field * log_scale(region.inner);
}

}  // namespace minesweeper
