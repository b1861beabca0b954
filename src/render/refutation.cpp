#include "render/refutation.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace minesweeper {
namespace {

class Supposition {
 public:
  Supposition(const std::vector<Demand>& demands, Square square, bool mined)
      : demands_(demands), supposed_(square), mined_{{square, mined}} {}

  std::optional<Refutation> follow() {
    while (broken() == demands_.end()) {
      const auto next = std::ranges::find_if(demands_, [this](const Demand& demand) { return forces(demand); });
      if (next == demands_.end()) {
        return clash();
      }
      draw_consequence(*next);
    }
    const Demand& demand = *broken();
    return traced({supposed_, {}, demand, mines_to_place(demand) < 0});
  }

 private:
  [[nodiscard]] std::vector<Square> taken_as(bool mined, const Demand& demand) const {
    std::vector<Square> squares;
    std::ranges::copy_if(demand.squares, std::back_inserter(squares),
                         [&](Square square) { return mined_.contains(square) && mined_.at(square) == mined; });
    return squares;
  }

  [[nodiscard]] std::vector<Square> undecided(const Demand& demand) const {
    std::vector<Square> squares = demand.squares;
    std::erase_if(squares, [this](Square square) { return mined_.contains(square); });
    return squares;
  }

  [[nodiscard]] int mines_to_place(const Demand& demand) const {
    return demand.missing - static_cast<int>(taken_as(true, demand).size());
  }

  [[nodiscard]] int squares_to_spare(const Demand& demand) const {
    return demand.room() - demand.missing - static_cast<int>(taken_as(false, demand).size());
  }

  /// Zero where the number leaves no choice, and less where it cannot be met.
  [[nodiscard]] int slack(const Demand& demand) const {
    return std::min(mines_to_place(demand), squares_to_spare(demand));
  }

  [[nodiscard]] bool forces(const Demand& demand) const { return slack(demand) == 0 && !undecided(demand).empty(); }

  [[nodiscard]] std::vector<Demand>::const_iterator broken() const {
    return std::ranges::find_if(demands_, [this](const Demand& demand) { return slack(demand) < 0; });
  }

  void draw_consequence(const Demand& demand) {
    steps_.push_back({demand, mines_to_place(demand) > 0, undecided(demand)});
    for (const Square square : steps_.back().squares) {
      mined_[square] = steps_.back().mined;
    }
  }

  /// Whether `crowder` has so little room of its own that it would put too many mines next to `victim`.
  [[nodiscard]] bool crowds(const Demand& crowder, const Demand& victim) const {
    std::vector<Square> own;
    std::ranges::set_difference(undecided(crowder), victim.squares, std::back_inserter(own));
    return mines_to_place(crowder) - static_cast<int>(own.size()) - crowder.elsewhere > mines_to_place(victim);
  }

  /// Where no single number breaks, two may still clash.
  std::optional<Refutation> clash() {
    for (const Demand& crowder : demands_) {
      const auto victim = std::ranges::find_if(demands_, [&](const Demand& other) { return crowds(crowder, other); });
      if (victim != demands_.end()) {
        blame(taken_as(false, crowder));
        return traced({supposed_, {}, *victim, true, crowder});
      }
    }
    return std::nullopt;
  }

  /// Walks back from the broken number, and keeps only the steps and squares that led to it.
  Refutation traced(Refutation found) {
    blame(taken_as(found.too_many, found.broken));
    std::for_each(steps_.rbegin(), steps_.rend(), [&](Consequence& step) {
      std::erase_if(step.squares, [this](Square square) { return !blamed_.contains(square); });
      if (!step.squares.empty()) {
        blame(taken_as(!step.mined, step.source));
        found.steps.insert(found.steps.begin(), step);
      }
    });
    return found;
  }

  void blame(const std::vector<Square>& squares) { blamed_.insert(squares.begin(), squares.end()); }

  const std::vector<Demand>& demands_;
  Square supposed_;
  std::map<Square, bool> mined_;
  std::vector<Consequence> steps_;
  std::set<Square> blamed_;
};

}  // namespace

std::optional<Refutation> refute(const std::vector<Demand>& demands, Square square, bool supposed_mine) {
  return Supposition(demands, square, supposed_mine).follow();
}

}  // namespace minesweeper
