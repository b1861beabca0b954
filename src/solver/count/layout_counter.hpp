#pragma once
// Counting: how many layouts fit a position, and from that each square's exact risk. Take this row, with 3 mines:
//
//     a 1 b 1 c d e f g
//
// 1. `partition` sorts the frontier into groups, which are squares that touch the same clues, and the groups into
//    components, which clues link (`ComponentFinder`). Here a, b and c are three groups of one component, and d to g
//    are the interior. A group of n squares holds k mines in C(n,k) ways.
// 2. `Sweep`, the forward pass, fills a component one group at a time. A state is the mines used so far and the needs
//    of the half-filled clues. Equal states merge into one node of the `Graph`, so the work follows the frontier's
//    width and not its number of layouts. Two paths reach the end here: b alone, and a with c.
// 3. `Convolution::count` joins the components, and gives the interior the mines that are left. b leaves 2 for four
//    squares, in 6 ways; a and c leave 1, in 4 ways. So 10 layouts fit.
// 4. `Convolution::weigh` gives each end of a path the weight of all that lies outside its component, and
//    `weigh_groups`, the backward pass, carries that back to the groups. b is a mine in 6 layouts of 10.
//
// `solve` is steps 3 and 4. Past the work budget it calls `estimate_risks`, and what is then 0 or 1 is still proved.
// A what-if (`partition_what_if`) opens one square, the probe, and leaves its number unknown. It sweeps again only the
// components that touch the probe; `count` and `weigh` then answer for each number in turn.
// `JointOdds` and `redraw_as_safe` read the weighed graph.

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/count/convolution.hpp"
#include "solver/count/count.hpp"
#include "solver/count/frontier.hpp"
#include "solver/count/sweep.hpp"

namespace minesweeper {

/// The risks live in the graph's groups, and what-ifs share the components that they leave alone. So `risk` answers
/// for the frontier that was weighed last.
class LayoutCounter {
 public:
  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const Convolution& convolution() const { return convolution_; }
  /// The nodes built so far, as a measure of work that is the same on every machine.
  [[nodiscard]] std::int64_t work() const { return work_; }
  /// Drops the frontiers that were partitioned after the mark.
  void rewind(const Graph::Mark& mark = {}) { graph_.rewind(mark); }

  /// Sorts a position into components, and sweeps them. Throws Contradiction if one has no layout.
  void partition(Frontier& frontier, const Position& position);
  /// The same for a position that continues an earlier one, whose new clues were undecided then. It sweeps again only
  /// the components that touch a square decided since.
  void partition_after(Frontier& frontier, const Frontier& before, const Position& position);
  /// Partitions the position after opening `probe`, which may be safe, once for all the numbers that it could show.
  /// Only the components that it touches are swept again. False if that would pass the work budget.
  bool partition_what_if(Frontier& frontier, const Frontier& before, Spot probe);

  /// Whether a partitioned frontier can be counted exactly.
  [[nodiscard]] bool is_within_budget(const Frontier& frontier) const;
  /// Sets every risk, and returns the number of layouts; or nothing if the risks are estimates.
  /// Throws Contradiction if no layout fits.
  std::optional<Count> solve(const Frontier& frontier);
  /// Sets to 0 or 1 the risks that the clues prove without the total. The others mean nothing.
  void solve_without_total(const Frontier& frontier);
  /// Sets every risk without the total, as if each square had been mined by itself with this chance. False if a
  /// component was not counted, so that its risks are only fitted to its clues.
  bool solve_at_density(const Frontier& frontier, double density);

  /// The layouts of a what-if in which `beside` of the probe's undecided neighbours are mines.
  Count count(const Frontier& frontier, int beside) { return convolution_.count(graph_, frontier, beside); }
  /// After a count that was not zero: sets every risk.
  void weigh(const Frontier& frontier) { convolution_.weigh(graph_, frontier); }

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
  void add_components(Frontier& frontier);
  bool close_component(Frontier& frontier, const Graph::Mark& start, int node_budget);
  bool sweep(const Frontier& frontier, Component& component, int node_budget);
  template <class Needs>
  bool attempt(Sweep<Needs>& sweep, const Frontier& frontier, Component& component, int node_budget);
  void summarise(Component& component);
  void dissolve_around(Frontier& frontier, const Frontier& before, Spot spot);
  void dissolve(Frontier& frontier, int component);

  Graph graph_;
  Sweep<Word> narrow_sweep_;
  Sweep<DoubleWord> wide_sweep_;
  Convolution convolution_;
  SpotSet seen_;
  /// The clues of the components that a what-if has dissolved.
  std::vector<Spot> loose_clues_;
  std::int64_t work_ = 0;
};

}  // namespace minesweeper
