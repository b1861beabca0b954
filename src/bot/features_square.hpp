#pragma once

#include "bot/features_kin.hpp"
#include "bot/prospect.hpp"
#include "bot/survey.hpp"

namespace minesweeper {

/// What a square risks.
struct StakeFeatures {
  float risk;
  float danger;
  float excess_danger;  ///< Over that of the safest live square.
  float relief;         ///< risk - danger
};

/// What it might tell: its `Prospect`.
struct TellingFeatures {
  float zero;
  float mean;
  float variance;
  float lowest;
  float highest;
  float gain;
  float log_gain_sum;
  float surviving_gain;  ///< gain * (1 - risk)
  float alike;
  float neighbours;
  float inner_neighbours;
  float nested_clues;
  float fewest_extra;
  float cornered_clues;
  float dead;
};

/// Where it lies.
struct PlaceFeatures {
  float is_inner;
  float group_size;
  float clues;
  float walls;          ///< The edges of the board that it touches.
  float wall_distance;  ///< Up to 3.
  /// Within two steps of it.
  float unsure_near;
  float inner_near;
  float clues_near;
};

/// The position around it, the same for every square. Sizes are capped, so that huge boards look like large ones.
struct SettingFeatures {
  float least_danger;  ///< That of the safest live square.
  float inner_risk;
  float log_bits;
  float log_frontier;
};

/// All that the value net knows of one square. Their order is that of its weights.
struct SquareTraits {
  StakeFeatures stake;
  TellingFeatures telling;
  PlaceFeatures place;
};

/// All that the ranking net knows of a square.
struct SquareFeatures {
  SquareTraits own;
  GainFeatures gain;
  KinFeatures kin;
  SettingFeatures setting;
};

SettingFeatures setting_features(const Survey& survey, float least_danger);
SquareTraits square_traits(Spot spot, const Prospect& prospect, const Survey& survey, float least_danger);
SquareFeatures square_features(Spot spot, const Survey& survey, const SettingFeatures& setting, const KinReader& kin);

}  // namespace minesweeper
