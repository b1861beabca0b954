#pragma once

#include <span>
#include <vector>

#include "bot/guess.hpp"
#include "bot/nets.hpp"
#include "bot/survey.hpp"

namespace minesweeper {

struct Candidate {
  Spot spot = 0;
  double risk = 0;
  /// From the ranking net.
  float score = 0;
  SquareFeatures features{};

  // The lookahead fills in the rest.
  double win_chance = 0;
  OutcomeValues outcomes{};
  /// Its outcomes in the search tree.
  Stretch nodes{};
  bool dead = false;

  /// A square that tells nothing only puts the choice off, so it comes last.
  [[nodiscard]] double merit() const { return win_chance - static_cast<double>(dead); }
};

/// Best first, keeping the order of equals.
void sort_by_merit(std::span<Candidate> candidates);

/// The squares worth a thought as a guess, scored by the ranking net.
class Shortlist {
 public:
  /// The survey has an unsure square. The list is never empty.
  void make(const Survey& survey, const Nets& nets);
  /// The best `count` at most, best first, of those that score within `margin` of the best.
  std::span<Candidate> best(int count, float margin);
  /// All of them, starting with those that `best` gave.
  std::span<Candidate> all() { return candidates_; }

 private:
  void fill_pool(const Survey& survey);
  void note_danger(Spot spot, const Survey& survey);
  [[nodiscard]] bool is_in_the_running(Spot spot, const Survey& survey) const;
  bool repeats_a_corner(const SquareFeatures& features);
  void add(Spot spot, const Survey& survey);

  std::vector<Candidate> candidates_;
  SpotSet pool_;
  SpotSet not_inner_;
  SettingFeatures setting_{};
  KinReader kin_;
  /// The least dangerous live square, which is always a candidate.
  Spot safest_ = 0;
  float least_danger_ = 1;
  bool has_corner_ = false;
};

}  // namespace minesweeper
