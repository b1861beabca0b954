#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "bot/nets.hpp"
#include "bot/perfect_play.hpp"
#include "bot/shortlist.hpp"
#include "bot/tactics.hpp"
#include "bot/what_if.hpp"

namespace minesweeper {

/// The search. A guess is worth the sum, over the numbers that it could show, of each one's chance times the value of
/// the position after it. That value is the net's, or for a likely outcome that of the best next move.
class Lookahead {
 public:
  Lookahead(const Nets& nets, const Tactics& tactics) : nets_(nets), tactics_(tactics) {}

  /// Each sets the candidate's chance to win, and leaves the census's risks stale. False if counting would pass its
  /// work budget. The first asks the net about every outcome; the second searches on.
  bool glance(Candidate& candidate, Census& census, const Frontier& frontier, Count layouts);
  bool search(Candidate& candidate, Census& census, const Frontier& frontier, Count layouts);

 private:
  static constexpr int deepest = 12;

  /// The memory of one level of the search.
  struct Ply {
    Frontier frontier;
    Survey survey;
    Shortlist shortlist;
    WhatIf what_if;
  };

  /// A position on the current line, with the chance to reach it.
  struct Visit {
    int depth = 0;
    const Frontier* frontier = nullptr;
    Count layouts;
    double chance = 0;
  };

  bool rate(Candidate& candidate, const Visit& visit);
  void add_outcome(Candidate& candidate, int beside, const Visit& visit);
  float outcome_value(double chance, int depth);
  [[nodiscard]] bool goes_deeper(double chance, int depth) const;
  std::optional<float> position_value(const Position& position, double chance, int depth);
  std::optional<float> solved_value(const Visit& visit);
  std::optional<float> next_move_value(const Visit& visit);
  std::optional<float> guess_value(const Visit& visit);
  std::optional<float> move_value(Spot spot, const Visit& visit);
  float net_value(const Survey& survey);
  [[nodiscard]] std::int64_t work() const;

  const Nets& nets_;
  const Tactics& tactics_;
  Census* census_ = nullptr;
  std::array<Ply, deepest> plies_;
  FeatureReader reader_;
  PerfectPlayer perfect_;
  std::int64_t positions_valued_ = 0;
  std::int64_t work_limit_ = 0;
};

/// The safe squares that can show several numbers: how many, and the one likeliest to free a square.
struct LiveSafeSquares {
  explicit LiveSafeSquares(const Survey& survey);

  int count = 0;
  std::optional<Spot> best;
};

}  // namespace minesweeper
