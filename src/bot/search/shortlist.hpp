#pragma once
// From all the undecided squares to the few that are worth a search. Each step reads more of fewer squares.
//
// 1. `find_eligible` and `is_safe_enough` keep the squares that are nearly as safe as the safest: about 40 on Expert.
// 2. The screening net scores a glance at each, and `screen` keeps the best.
// 3. The ranking net scores those, from all that can be said of a square without counting again.
// 4. `contenders` asks the regret net, for each rival of the best, how much is lost by not searching it.

#include <array>
#include <span>
#include <vector>

#include "bot/features/square.hpp"
#include "bot/net/nets.hpp"
#include "bot/search/limits.hpp"

namespace minesweeper {

/// The estimated chance to win after a guess, by the mines among the square's undecided neighbours.
using OutcomeValues = std::array<float, 9>;

struct Candidate {
  Spot spot = 0;
  double risk = 0;
  /// From the ranking net.
  float score = 0;
  RankFeatures features{};

  // The lookahead fills in the rest.
  double win_chance = 0;
  OutcomeValues outcomes{};
  /// Its outcomes in the search tree.
  IndexRange nodes{};
  bool dead = false;

  /// A dead square tells nothing and only puts the choice off, so it comes last.
  [[nodiscard]] double merit() const { return dead ? win_chance - 1 : win_chance; }
};

class Shortlist {
 public:
  /// The context has an undecided square. The list is never empty.
  void make(const FeatureContext& context, const Nets& nets, Cutoff screening = {});
  /// The best `count` at most, best first, of those that score within `margin` of the best.
  std::span<Candidate> best(int count, float margin);
  /// Of those, the best and the rivals that it would cost more than `least_regret` to pass over.
  std::span<Candidate> contenders(Cutoff cutoff, float least_regret);
  /// All that passed the screen, starting with those that `best` gave.
  std::span<Candidate> all() { return candidates_; }
  /// What the screening net read of a square.
  [[nodiscard]] GlanceFeatures glance_at(Spot spot, const FeatureContext& context) const {
    return glance_features(spot, context, board_, correlations_);
  }

 private:
  struct Screened {
    float score = 0;
    Spot spot = 0;
  };

  void find_eligible(const FeatureContext& context);
  void note_adjusted_risk(Spot spot, const FeatureContext& context);
  [[nodiscard]] bool is_safe_enough(Spot spot, const FeatureContext& context) const;
  bool repeats_a_corner(Spot spot, const FeatureContext& context);
  void glance_if_safe_enough(Spot spot, const FeatureContext& context);
  void screen(Cutoff cutoff);
  void rank(const FeatureContext& context);

  const Nets* nets_ = nullptr;
  SpotSet eligible_;
  BoardFeatures board_{};
  CorrelationReader correlations_;
  /// The live square with the least adjusted risk, which is always safe enough.
  Spot safest_ = 0;
  float least_adjusted_risk_ = 1;
  bool has_corner_ = false;
  std::vector<Screened> screened_;
  Batch<ScreenNet, GlanceFeatures> glances_;
  Batch<RankNet, RankFeatures> ranked_;
  std::vector<Candidate> candidates_;
};

}  // namespace minesweeper
