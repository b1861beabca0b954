#pragma once

#include <vector>

#include "bot/survey.hpp"

namespace minesweeper {

/// What would follow from knowing a square. Two groups whose risks mirror each other nearly always share one fate:
/// twins have their doubtful mine together, and of opposites just one has it. At 50% both count as twins.
struct KinFeatures {
  /// The squares akin to it, if it is alone in its group; and otherwise, those akin to the group.
  float log_twins;
  float log_opposites;
  float log_group_kin;
  /// The squares akin to its neighbours, summed and at most.
  float log_neighbours_kin;
  float log_most_kin;
};

class KinReader {
 public:
  void find_kin(const Survey& survey);
  /// For an unsure square of the survey whose kin were found last.
  [[nodiscard]] KinFeatures read(Spot spot, const Survey& survey) const;

 private:
  struct Family {
    /// The fraction in the group's expected mines.
    float fraction = 0;
    int twins = 0;
    int opposites = 0;
  };

  void find_in(const Graph& graph, Stretch groups);
  void relate(const Graph& graph, int one, int other);

  /// By group.
  std::vector<Family> families_;
};

}  // namespace minesweeper
