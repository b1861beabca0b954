#pragma once
// Best-first expectimax over a few candidate guesses, with the value net at its leaves. The candidates come from a
// `Shortlist`, and `SearchLimits` bound the work. `Search::rate` goes as follows.
//
// 1. `look_ahead` gives each candidate to `Lookahead::rate`. For each number that the square could show, a `WhatIf`
//    counts the layouts and `describe` reads the features. Then the value net estimates all their chances to win in one
//    run. These outcomes are the first leaves of the `SearchTree`, and the candidate is worth their expectation.
//    A transposition is valued once, and an unlikely outcome not at all. The uncertainty net rates each leaf.
// 2. `deepen` asks the `LeafQueue` for the leaf that is likeliest to change the choice, until none is worth the work.
// 3. `expand` plays to that leaf and finds its `best_move`. A `small_endgame` is solved by the `PerfectPlayer`.
//    Otherwise it looks ahead from the best safe square, or else from a forced 50/50 or a shortlist of `guesses`.
// 4. That move's value replaces the net's, and its outcomes become leaves. The other moves there are never tried again,
//    so the change goes straight to the candidate, times the chance to reach the leaf.

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "bot/net/nets.hpp"
#include "bot/search/perfect_play.hpp"
#include "bot/search/shortlist.hpp"
#include "bot/search/tree.hpp"

namespace minesweeper {

/// An outcome with a single layout is won, so the value net is neither asked about it nor trained on it.
inline bool has_several_layouts(Count layouts) { return layouts.value() > 1.5; }

/// The position after opening one square, for each number that it could show. While it lasts, the current risks are
/// those of the outcome that was read last.
class WhatIf {
 public:
  /// False if counting it would pass the work budget.
  bool open(Spot spot, LayoutCounter& counter, const Frontier& before) {
    counter_ = &counter;
    const bool counted = counter.partition_what_if(frontier_, before, spot);
    context_.set_frontier(counter, frontier_);
    return counted;
  }

  /// The values of `beside` that the clues allow, as bits. The total of mines may rule out more.
  [[nodiscard]] Word outcomes() const {
    const Graph& graph = counter_->graph();
    Word allowed = 0;
    for (const Node& end : graph.nodes[graph.components[frontier_.components.back()].ends]) {
      allowed |= bit(end.beside);
    }
    return allowed;
  }

  /// The layouts in which `beside` of the square's undecided neighbours are mines.
  Count count(int beside) { return layouts_ = counter_->count(frontier_, beside); }

  /// The outcome that was counted last, which has a layout.
  const FeatureContext& read_outcome() {
    counter_->weigh(frontier_);
    context_.read_risks(layouts_);
    return context_;
  }

 private:
  LayoutCounter* counter_ = nullptr;
  Frontier frontier_;
  FeatureContext context_;
  Count layouts_;
};

/// A counted position, and its node in the tree.
struct CountedNode {
  LayoutCounter& counter;
  const Frontier& frontier;
  Count layouts;
  int node = SearchTree::root;
};

/// What a search has seen, for the trainer to learn from. It serves one search.
struct SearchLog {
  struct Expansion {
    int node = 0;
    /// The value of its best move.
    double value = 0;
  };

  /// By node, but for the won positions and the transpositions.
  std::unordered_map<int, ValueFeatures> positions;
  /// In their order.
  std::vector<Expansion> expansions;
};

/// One move of the search. A square is worth the sum, over the numbers that it could show, of each one's chance times
/// the value net's estimate of the position after it.
class Lookahead {
 public:
  explicit Lookahead(const Nets& nets, double least_chance = 0, SearchLog* log = nullptr)
      : nets_(&nets), least_chance_(least_chance), log_(log) {}

  /// Sets the candidate's chance to win, and adds its outcomes to the tree. It leaves the risks stale.
  /// False if counting would pass its work budget.
  bool rate(Candidate& candidate, const CountedNode& from, SearchTree& tree);

 private:
  struct Outcome {
    int beside = 0;
    double share = 0;
    /// The leaf that has its value.
    int node = 0;
  };

  void add_outcomes(Spot spot, const CountedNode& from, SearchTree& tree);
  void add_outcome(SearchTree::Step step, const CountedNode& from, SearchTree& tree);
  void add_leaf_if_likely(SearchTree::Step step, Count layouts, const CountedNode& from, SearchTree& tree);
  SearchTree::Valuation describe(SearchTree::Step step, Count layouts, SearchTree& tree);
  void value_described(SearchTree& tree);
  void take_expectation(Candidate& candidate, const SearchTree& tree) const;

  const Nets* nets_;
  double least_chance_;
  SearchLog* log_;
  WhatIf what_if_;
  FeatureReader reader_;
  std::vector<Outcome> outcomes_;
  /// The nodes that wait for the value net, which takes them together.
  std::vector<int> described_;
  Batch<ValueNet::Head, ValueNet::HeadFeatures> values_;
};

class Search {
 public:
  Search(const Nets& nets, const SearchLimits& limits, SearchLog* log = nullptr)
      : nets_(&nets), limits_(limits), log_(log), lookahead_(nets, limits.least_chance, log) {}

  /// Sets each candidate's chance to win, and sorts them, best first. It leaves the risks stale.
  /// False if counting would pass its work budget.
  bool rate(std::span<Candidate> candidates, LayoutCounter& counter, const Frontier& frontier, Count layouts);
  /// That of the last search.
  [[nodiscard]] const SearchTree& tree() const { return tree_; }

 private:
  bool look_ahead(std::span<Candidate> candidates, const CountedNode& from);
  void deepen(std::span<Candidate> candidates, const Frontier& root);
  void expand(LeafQueue::Item item, Candidate& candidate, const Frontier& root);
  void record(const SearchLog::Expansion& expansion);
  std::optional<Candidate> best_move(int node);
  std::optional<Candidate> best_counted_move(const CountedNode& from);
  std::optional<PerfectPlay> small_endgame(Count layouts);
  std::span<Candidate> moves(const SearchTree::Node& node);
  std::span<Candidate> guesses(Count layouts);
  std::span<Candidate> only(Spot spot);
  [[nodiscard]] std::int64_t work() const;

  const Nets* nets_;
  SearchLimits limits_;
  SearchLog* log_;
  LayoutCounter* counter_ = nullptr;
  SearchTree tree_;
  LeafQueue queue_;
  Lookahead lookahead_;
  PerfectPlayer perfect_;
  /// The leaf that is being expanded.
  Position position_;
  Frontier frontier_;
  FeatureContext context_;
  Shortlist shortlist_;
  Candidate only_move_;
};

}  // namespace minesweeper
