#pragma once

#include <optional>
#include <vector>

#include "bot/advice.hpp"
#include "bot/guesser.hpp"

namespace minesweeper {

/// Answers the questions of advice.hpp about one view. Unlike a player, it may be asked while squares are still safe.
class Analyst {
 public:
  Analyst(const View& view, Strength strength);

  std::vector<RatedGuess> best_guesses(int count);
  RatedGuess rate(Spot spot);
  std::optional<double> perfect_win_chance();
  bool is_unavoidable(Spot spot);

 private:
  [[nodiscard]] bool needs_a_guess() const;
  std::vector<Spot> rivals(int count);
  std::vector<Spot> shortlisted(int count, Count layouts);
  void rate_counted(RatedGuess& guess, Spot spot, Count layouts);
  std::optional<double> estimate(Spot spot, Count layouts);
  std::optional<PerfectPlay> perfect_play();
  bool is_in_fifty_fifty(Spot spot);
  bool is_free_toss(Spot spot);
  [[nodiscard]] bool is_counted(Spot spot) const { return layouts_ && frontier_.position.undecided().has(spot); }
  const Survey& survey(Count layouts);

  Tactics tactics_;
  /// Has proved all that it can.
  Solver solver_;
  /// These have the position with its safe squares still covered.
  Census census_;
  Frontier frontier_;
  std::optional<Count> layouts_;
  Survey survey_;
  PerfectPlayer perfect_;
  Search search_;
};

}  // namespace minesweeper
