#pragma once

#include <array>

#include "companions/battleships/chart.hpp"

namespace battleships {

/// A number for each square.
using HeatMap = std::array<double, sea_area>;

/// For each ship, the chance that it lies on each square.
using Whereabouts = std::array<HeatMap, fleet_size>;

/// Weighs every way in which ships can account for the chart's hits by the room that it leaves for the others.
/// Those others are taken one at a time, as if they could not be in each other's way.
Whereabouts whereabouts(const Chart& chart);

}  // namespace battleships
