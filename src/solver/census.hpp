#pragma once

#include <cstdint>
#include <optional>

#include "solver/count.hpp"
#include "solver/frontier.hpp"
#include "solver/sweep.hpp"
#include "solver/totals.hpp"

namespace minesweeper {

/// Counts the layouts of a position, and of what-ifs on it, and from them each square's exact risk.
///
/// The risks live in the graph's groups, and what-ifs share the components that they leave alone. So `risk` answers
/// for the frontier that was weighed last.
class Census {
 public:
  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const Totals& totals() const { return totals_; }
  /// The nodes built so far, as a measure of work that is the same on every machine.
  [[nodiscard]] std::int64_t work() const { return work_; }
  /// Drops the frontiers that were charted after the mark.
  void rewind(const Graph::Mark& mark = {}) { graph_.rewind(mark); }

  /// Sorts a position into components, and sweeps them. Throws Contradiction if one has no layout.
  void chart(Frontier& frontier, const Position& position);
  /// Charts the position after opening `probe`, which may be safe, once for all the numbers that it could show.
  /// Only the components that it touches are swept again. False if that would pass the work budget.
  bool chart_what_if(Frontier& frontier, const Frontier& before, Spot probe);

  /// Whether a charted frontier can be counted exactly.
  [[nodiscard]] bool is_within_budget(const Frontier& frontier) const;
  /// Sets every risk, and returns the number of layouts; or nothing if the risks are estimates.
  /// Throws Contradiction if no layout fits.
  std::optional<Count> solve(const Frontier& frontier);
  /// Sets to 0 or 1 the risks that the clues prove without the total. The others mean nothing.
  void solve_without_total(const Frontier& frontier);

  /// The layouts of a what-if in which `beside` of the probe's undecided neighbours are mines.
  Count count(const Frontier& frontier, int beside) { return totals_.count(graph_, frontier, beside); }
  /// After a count that was not zero: sets every risk.
  void weigh(const Frontier& frontier) { totals_.weigh(graph_, frontier); }

  [[nodiscard]] const Group& group_at(const Frontier& frontier, Spot spot) const {
    return graph_.groups[frontier.group_of[spot]];
  }
  [[nodiscard]] double risk(const Frontier& frontier, Spot spot) const { return group_at(frontier, spot).risk; }
  [[nodiscard]] double interior_risk() const { return graph_.groups[Graph::interior].risk; }

  template <class Visit>
  void for_each_group(const Frontier& frontier, Visit visit) const {
    for (const int component : frontier.components) {
      for (const Group& group : graph_.groups[graph_.components[component].groups]) {
        visit(group);
      }
    }
  }

 private:
  bool close_component(Frontier& frontier, const Graph::Mark& start, int node_budget);
  bool sweep(const Frontier& frontier, Component& component, int node_budget);
  template <class Needs>
  bool attempt(Sweep<Needs>& sweep, const Frontier& frontier, Component& component, int node_budget);
  void summarise(Component& component);
  void reopen(Frontier& frontier, int component);

  Graph graph_;
  Sweep<Word> narrow_sweep_;
  Sweep<DoubleWord> wide_sweep_;
  Totals totals_;
  SpotSet seen_;
  std::vector<int> reopened_;
  std::int64_t work_ = 0;
};

}  // namespace minesweeper
