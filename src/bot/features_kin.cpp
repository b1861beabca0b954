#include "bot/features_kin.hpp"

#include <algorithm>
#include <cmath>

#include "bot/inputs.hpp"

namespace minesweeper {
namespace {

constexpr float same_fraction = 1e-6F;
// Kin lie near each other in the order of the sweep, and this keeps long components from costing their square.
constexpr int farthest_kin = 16;

// A group with a whole number of mines has no doubtful one. It gets a fraction that nothing mirrors.
float fraction_in(const Group& group, int index) {
  const double mines = group.size * group.risk;
  const auto fraction = static_cast<float>(mines - static_cast<int>(mines + same_fraction));
  return fraction < same_fraction ? static_cast<float>(2 + index) : fraction;
}

}  // namespace

void KinReader::find_kin(const Survey& survey) {
  const Graph& graph = survey.census().graph();
  families_.resize(graph.groups.size());
  for (const int component : survey.frontier().components) {
    find_in(graph, graph.components[component].groups);
  }
}

void KinReader::find_in(const Graph& graph, Stretch groups) {
  for (int one = groups.first; one < groups.last; ++one) {
    families_[one] = {.fraction = fraction_in(graph.groups[one], one)};
    for (int other = std::max(groups.first, one - farthest_kin); other < one; ++other) {
      relate(graph, one, other);
    }
  }
}

void KinReader::relate(const Graph& graph, int one, int other) {
  Family& first = families_[one];
  Family& second = families_[other];
  if (std::abs(first.fraction - second.fraction) < same_fraction) {
    first.twins += graph.groups[other].size;
    second.twins += graph.groups[one].size;
  } else if (std::abs(first.fraction + second.fraction - 1) < same_fraction) {
    first.opposites += graph.groups[other].size;
    second.opposites += graph.groups[one].size;
  }
}

KinFeatures KinReader::read(Spot spot, const Survey& survey) const {
  int sum = 0;
  int most = 0;
  for (const int place : Bits(survey.unsure().ring_at(spot))) {
    const Family& family = families_[survey.frontier().group_of[spot + window::step(place, survey.grid().stride())]];
    sum += family.twins + family.opposites;
    most = std::max(most, family.twins + family.opposites);
  }
  const Family& own = families_[survey.frontier().group_of[spot]];
  const auto alone = static_cast<int>(survey.census().group_at(survey.frontier(), spot).size == 1);
  return {.log_twins = log_scale(alone * own.twins),
          .log_opposites = log_scale(alone * own.opposites),
          .log_group_kin = log_scale((1 - alone) * (own.twins + own.opposites)),
          .log_neighbours_kin = log_scale(sum),
          .log_most_kin = log_scale(most)};
}

}  // namespace minesweeper
