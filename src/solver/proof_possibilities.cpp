#include "solver/proof_possibilities.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace minesweeper::proof {
namespace {

/// Laying out a clue costs about as much as this many states.
constexpr std::size_t work_a_clue = 8;

MineCounts sums_of(const MineCounts& some, const MineCounts& more) {
  MineCounts sums;
  for (const int added : more) {
    const auto middle = std::ssize(sums);
    for (const int count : some) {
      sums.push_back(count + added);
    }
    std::inplace_merge(sums.begin(), sums.begin() + middle, sums.end());
    sums.erase(std::unique(sums.begin(), sums.end()), sums.end());
  }
  return sums;
}

/// Those of the counts that reach a goal with the help of one of the others.
MineCounts reaching(const MineCounts& goals, MineCounts counts, const MineCounts& others) {
  std::erase_if(counts, [&](int count) {
    return std::ranges::none_of(others, [&](int other) { return std::ranges::binary_search(goals, count + other); });
  });
  return counts;
}

}  // namespace

Possibilities::Possibilities(Clues clues, std::optional<Total> total, Effort& effort) : counting_(total.has_value()) {
  effort.spend(work_a_clue * clues.size() + 1);
  Web web(std::move(clues));
  obvious_ = web.strike_the_obvious();
  sums_.push_back({0});
  if (total) {
    mines_ = total->mines;
    rest_ = total->squares - web.square_count();
    sums_.back() = {static_cast<int>(std::ranges::count(obvious_, true, &Finding::mined))};
  }
  if (std::ranges::all_of(web.clues(), &Clue::can_be_met)) {
    walk(std::move(web), effort);
  } else {
    sums_.back().clear();
  }
}

void Possibilities::walk(Web web, Effort& effort) {
  for (Route& route : routes_through(std::move(web))) {
    const MineCounts counts = walks_.emplace_back(std::move(route), counting_, effort).mine_counts();
    effort.spend(sums_.back().size() * counts.size());
    sums_.push_back(sums_of(sums_.back(), counts));
  }
}

MineCounts Possibilities::fitting_sums() const {
  const MineCounts& sums = sums_.back();
  return {std::ranges::lower_bound(sums, mines_ - rest_), std::ranges::upper_bound(sums, mines_)};
}

std::vector<Finding> Possibilities::findings() const {
  std::vector<Finding> found = obvious_;
  MineCounts goals = fitting_sums();
  for (std::size_t index = walks_.size(); index-- > 0;) {
    const MineCounts counts = walks_[index].mine_counts();
    walks_[index].add_findings(reaching(goals, counts, sums_[index]), found);
    goals = reaching(goals, sums_[index], counts);
  }
  return found;
}

bool Possibilities::rest_is(bool mined) const {
  return rest_ > 0 && fitting_sums() == MineCounts{mines_ - rest_ * static_cast<int>(mined)};
}

}  // namespace minesweeper::proof
