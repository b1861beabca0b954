#include "bot/features/geometry.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace minesweeper {
namespace {

float corners_in(const SpotSet& set, const Grid& grid) {
  const Square last{grid.size().rows - 1, grid.size().columns - 1};
  const std::array<Square, 4> corners{{{0, 0}, {0, last.column}, {last.row, 0}, last}};
  return static_cast<float>(std::ranges::count_if(corners, [&](Square corner) { return set.has(grid.spot(corner)); }));
}

}  // namespace

RegionFeatures RegionReader::read(const FeatureContext& context, const SpotSet& live, const SpotSet& clues) {
  linked_.fit(context.grid());
  linked_.assign([&](int index) { return context.undecided().pair(index) | live.pair(index) | clues.pair(index); });
  const auto runs = runs_.of(linked_);
  regions_.assign(runs.size() + 1, {});
  for (const Runs::Run& run : runs) {
    add_run(regions_[run.part], run, context, live);
  }
  const Region main = std::exchange(*std::ranges::max_element(regions_, {}, &Region::squares), {});
  RegionFeatures features{};
  features.main_log_squares = log_scale(main.squares);
  features.main_log_interior = log_scale(main.interior);
  features.main_stuck = indicator(main.live == 0);
  features.main_log_live = log_scale(main.live);
  features.main_adjusted_risk = main.adjusted_risk;
  features.main_adjusted_risk_if_stuck = features.main_stuck * main.adjusted_risk;
  add_minor_regions(features);
  return features;
}

void RegionReader::add_run(Region& region, const Runs::Run& run, const FeatureContext& context, const SpotSet& live) {
  const Word undecided = run.bits & context.undecided().word(run.word);
  const Word interior = run.bits & context.interior().word(run.word);
  region.squares += count_bits(undecided);
  region.interior += count_bits(interior);
  region.live += count_bits(run.bits & live.word(run.word));
  region.adjusted_risk = std::min(region.adjusted_risk, interior != 0 ? context.interior_risk() : 1);
  for (const int offset : Bits((undecided & ~interior) | (interior & context.enclosed().word(run.word)))) {
    const Spot spot = run.word * 64 + offset;
    region.variance += context.risk(spot) * (1 - context.risk(spot));
    region.adjusted_risk = std::min(region.adjusted_risk, context.adjusted_risk(spot));
    region.discount = std::max(region.discount, context.discount(spot));
  }
}

void RegionReader::add_minor_regions(RegionFeatures& features) const {
  for (const Region& region : regions_) {
    if (region.squares > 0) {
      add_minor(region, features);
    }
  }
}

void RegionReader::add_minor(const Region& region, RegionFeatures& features) {
  if (region.live > 0) {
    features.unstuck_adjusted_risk += region.adjusted_risk / static_cast<float>(region.live);
  } else if (!region.is_fifty_fifty()) {
    add_stuck(region, features);
  }
}

void RegionReader::add_stuck(const Region& region, RegionFeatures& features) {
  if (region.interior == 0) {
    features.frontier_regions += 1;
    features.frontier_region_cost += cost_in_bits(region.adjusted_risk);
    features.frontier_region_log_variance += log_scale(region.variance);
  } else {
    features.interior_regions += 1;
    features.interior_region_cost += cost_in_bits(region.adjusted_risk);
    features.interior_region_log_size += log_scale(region.interior);
  }
}

ShapeFeatures ShapeReader::read_shape(const FeatureContext& context) {
  source_.fit(context.grid());
  near_.fit(context.grid());
  clues_.fit(context.grid());
  clues_.assign_near(context.undecided());
  clues_.assign([&](int index) { return clues_.pair(index) & context.position().clues().pair(index); });
  ShapeFeatures features{};
  features.interior_corners = corners_in(context.interior(), context.grid());
  features.interior_edge = static_cast<float>(context.interior().count_shared(context.edge()));
  features.log_enclosed = log_scale(context.enclosed().count());
  features.log_interior_border = log_scale(context.interior_shape().border().count());
  features.undecided_corners = corners_in(context.undecided(), context.grid());
  features.log_outline = log_scale(outline_of(context.undecided()));
  features.log_clues = log_scale(clues_.count());
  features.log_frontier_edge = log_scale(context.frontier_squares().count_shared(context.edge()));
  count_narrow_places(context, features);
  return features;
}

int ShapeReader::outline_of(const SpotSet& set) {
  const auto without_neighbour = [&](int step) {
    near_.assign([&](int index) { return set.pair(index) & ~set.pair(index, step); });
    return near_.count();
  };
  return without_neighbour(-1) + without_neighbour(-set.stride());
}

void ShapeReader::count_narrow_places(const FeatureContext& context, ShapeFeatures& features) {
  source_.assign([&](int index) { return context.undecided().pair(index) | context.safe().pair(index); });
  // Those with at least two, three and four covered neighbours.
  std::array<int, 3> wide{};
  source_.for_each_pair([&](int index) {
    const WordPair frontier = context.frontier_squares().pair(index);
    const SpotCounts covered = neighbour_counts(source_, context.grid(), index);
    wide[0] += count_pair(frontier & covered.two);
    wide[1] += count_pair(frontier & covered.three);
    wide[2] += count_pair(frontier & covered.four);
  });
  features.log_dead_ends = log_scale(context.frontier_squares().count() - wide[0]);
  features.log_passages = log_scale(wide[0] - wide[1]);
  features.log_corners = log_scale(wide[1] - wide[2]);
}

ReachFeatures ShapeReader::read_reach(const FeatureContext& context) {
  const SpotSet& frontier = context.frontier_squares();
  const int open_frontier = frontier.count_shared(context.interior_shape().near());
  near_.assign_near(context.safe());
  return {.log_interior_seen = log_scale(near_.count_shared(context.interior())),
          .log_frontier_seen = log_scale(near_.count_shared(frontier)),
          .log_open_frontier = log_scale(open_frontier),
          .log_closed_frontier = log_scale(frontier.count() - open_frontier)};
}

}  // namespace minesweeper
