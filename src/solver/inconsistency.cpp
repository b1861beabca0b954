#include "solver/inconsistency.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "solver/proof_evidence.hpp"
#include "solver/proof_possibilities.hpp"
#include "solver/proof_shortening.hpp"

namespace minesweeper {
namespace proof {
namespace {

class Refuter {
 public:
  explicit Refuter(const View& view) : evidence_(view), effort_({.each_question = 16'000'000, .in_all = 80'000'000}) {
    std::vector<Spot> numbers(view.opened().begin(), view.opened().end());
    std::ranges::sort(numbers);
    std::erase_if(numbers, [this](Spot number) { return says_nothing(evidence_.clue_at(number)); });
    clues_ = evidence_.clues_at(numbers);
  }

  std::optional<Inconsistency> refute() {
    const auto impossible = std::ranges::find_if_not(clues_, &Clue::can_be_met);
    if (impossible != clues_.end()) {
      return blaming({*impossible}, std::nullopt);
    }
    search_for_quarrels();
    if (quarrel_.empty()) {
      return effort_.attempt([this] { return blame_the_total(); });
    }
    return blaming(effort_.attempt([this] { return smaller_quarrel(); }).value_or(quarrel_), std::nullopt);
  }

 private:
  static constexpr std::size_t most_tried = 4;
  /// A patch is twice this a side, so that patches overlap.
  static constexpr int patch_step = 5;

  static bool says_nothing(const Clue& clue) { return clue.squares.empty() && clue.need == 0; }

  Sufficiency impossible_with(std::optional<Total> total) {
    return [this, total](const Clues& clues) { return !Possibilities(clues, total, effort_).any(); };
  }

  /// A quarrel is a set of clues that cannot all be right. Where the whole board is too much, patches of it are tried.
  void search_for_quarrels() {
    if (effort_.attempt([this] { return find_quarrels(clues_); })) {
      return;
    }
    const Size board = evidence_.grid().size();
    for (const Square patch : squares_of({board.rows / patch_step + 1, board.columns / patch_step + 1})) {
      search_patch({patch.row * patch_step, patch.column * patch_step});
    }
  }

  void search_patch(Square corner) {
    if (quarrel_.empty()) {
      effort_.attempt([&] { return find_quarrels(clues_in_patch(corner)); });
    }
  }

  [[nodiscard]] Clues clues_in_patch(Square corner) const {
    const int width = std::min(2 * patch_step, evidence_.grid().size().columns - corner.column);
    Clues patch;
    for (int row = corner.row; row < corner.row + 2 * patch_step; ++row) {
      const Spot first = evidence_.grid().spot({row, corner.column});
      patch.insert(patch.end(), std::ranges::lower_bound(clues_, first, {}, &Clue::spot),
                   std::ranges::lower_bound(clues_, first + width, {}, &Clue::spot));
    }
    return patch;
  }

  /// Sets culprits aside until the rest agree, so that every quarrel has one of them in it. True once it is done.
  bool find_quarrels(Clues rest) {
    while (impossible_with(std::nullopt)(rest)) {
      const auto culprit = rest.begin() + last_straw(rest);
      culprits_.push_back(culprit->spot);
      keep_if_smaller(
          without_spares(evidence_.clues_outward_from(*culprit->squares.begin()), impossible_with(std::nullopt))
              .value_or(quarrel_));
      rest.erase(culprit);
    }
    return true;
  }

  /// The first clue that cannot be right together with those before it.
  std::ptrdiff_t last_straw(const Clues& clues) {
    const auto straw = std::ranges::partition_point(
        clues, [&](const Clue& clue) { return !impossible_with(std::nullopt)(Clues(clues.data(), &clue + 1)); });
    return straw - clues.begin();
  }

  void keep_if_smaller(Clues quarrel) {
    if (quarrel_.empty() || quarrel.size() < quarrel_.size()) {
      quarrel_ = std::move(quarrel);
    }
  }

  std::optional<Clues> smaller_quarrel() {
    return smallest_linked_set(evidence_, culprits_, std::min(quarrel_.size() - 1, most_tried),
                               impossible_with(std::nullopt));
  }

  std::optional<Inconsistency> blame_the_total() {
    const Possibilities layouts(clues_, evidence_.total(), effort_);
    if (layouts.any() || impossible_with(std::nullopt)(clues_)) {
      return std::nullopt;
    }
    return blaming(without_spares(clues_, impossible_with(evidence_.total())).value_or(clues_),
                   MineRange{layouts.fewest_mines(), layouts.most_mines()});
  }

  [[nodiscard]] Inconsistency blaming(const Clues& clues, std::optional<MineRange> allowed) const {
    return {evidence_.proof_of({false, {}, clues}).clues, allowed};
  }

  Evidence evidence_;
  Effort effort_;
  Clues clues_;
  std::vector<Spot> culprits_;
  Clues quarrel_;
};

}  // namespace
}  // namespace proof

std::optional<Inconsistency> find_inconsistency(const View& view) { return proof::Refuter(view).refute(); }

}  // namespace minesweeper
