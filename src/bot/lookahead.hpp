#pragma once

#include "bot/nets.hpp"
#include "bot/search_tree.hpp"
#include "bot/shortlist.hpp"
#include "bot/what_if.hpp"

namespace minesweeper {

/// One move of the search. A square is worth the sum, over the numbers that it could show, of each one's chance times
/// the value net's estimate of the position after it.
class Lookahead {
 public:
  /// A counted position, and its node in the tree.
  struct Visit {
    Census& census;
    const Frontier& frontier;
    Count layouts;
    int node = SearchTree::root;
  };

  explicit Lookahead(const Nets& nets) : nets_(nets) {}

  /// Sets the candidate's chance to win, and adds its outcomes to the tree. It leaves the census's risks stale. False
  /// if counting would pass its work budget.
  bool rate(Candidate& candidate, const Visit& visit, SearchTree& tree);

 private:
  void add_outcome(Candidate& candidate, int beside, const Visit& visit, SearchTree& tree);
  SearchTree::Valuation value(SearchTree::Step step, Count layouts, SearchTree& tree);

  const Nets& nets_;
  WhatIf what_if_;
  FeatureReader reader_;
};

}  // namespace minesweeper
