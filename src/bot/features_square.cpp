#include "bot/features_square.hpp"

#include <algorithm>

#include "bot/inputs.hpp"

namespace minesweeper {
namespace {

TellingFeatures telling_features(const Prospect& prospect, float risk) {
  return {.zero = prospect.zero,
          .mean = prospect.mean,
          .variance = prospect.variance,
          .lowest = prospect.lowest,
          .highest = prospect.highest,
          .gain = prospect.gain,
          .log_gain_sum = log_scale(prospect.gain_sum),
          .surviving_gain = prospect.gain * (1 - risk),
          .alike = prospect.alike,
          .neighbours = static_cast<float>(prospect.neighbours),
          .inner_neighbours = static_cast<float>(prospect.inner_neighbours),
          .nested_clues = static_cast<float>(prospect.nested_clues),
          .fewest_extra = static_cast<float>(prospect.fewest_extra),
          .cornered_clues = static_cast<float>(prospect.cornered_clues),
          .dead = indicator(prospect.dead)};
}

float count_near(const SpotSet& set, Spot spot) { return static_cast<float>(count_bits(set.window_at<2>(spot))); }

PlaceFeatures place_features(Spot spot, const Survey& survey) {
  const Group& group = survey.census().group_at(survey.frontier(), spot);
  const Square square = survey.grid().square(spot);
  const int to_row_wall = std::min(square.row, survey.grid().size().rows - 1 - square.row);
  const int to_column_wall = std::min(square.column, survey.grid().size().columns - 1 - square.column);
  const int to_wall = std::min({to_row_wall, to_column_wall, 3});
  return {.is_inner = indicator(group.size == 0),
          .group_size = static_cast<float>(group.size),
          .clues = static_cast<float>(group.clue_count),
          .walls = indicator(to_row_wall == 0) + indicator(to_column_wall == 0),
          .wall_distance = static_cast<float>(to_wall),
          .unsure_near = count_near(survey.unsure(), spot),
          .inner_near = count_near(survey.inner(), spot),
          .clues_near = count_near(survey.position().clues(), spot)};
}

}  // namespace

SettingFeatures setting_features(const Survey& survey, float least_danger) {
  constexpr float hopeless = 0.6F;
  return {.least_danger = std::min(least_danger, hopeless),
          .inner_risk = survey.inner_risk(),
          .log_bits = log_scale(std::min(survey.bits(), 700.0F)),
          .log_frontier = log_scale(std::min(survey.frontier().spots.count(), 150))};
}

SquareTraits square_traits(Spot spot, const Prospect& prospect, const Survey& survey, float least_danger) {
  const float risk = survey.risk(spot);
  const float danger = survey.danger(spot);
  return {.stake = {risk, danger, danger - least_danger, risk - danger},
          .telling = telling_features(prospect, risk),
          .place = place_features(spot, survey)};
}

SquareFeatures square_features(Spot spot, const Survey& survey, const SettingFeatures& setting, const KinReader& kin) {
  GainFeatures gain;
  const Prospect prospect = prospect_of(spot, survey, gain);
  return {square_traits(spot, prospect, survey, setting.least_danger), gain, kin.read(spot, survey), setting};
}

}  // namespace minesweeper
