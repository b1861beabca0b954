#include "bot/agenda.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper {
namespace {

// The normal density, but for a constant, of an error that just closes the gap.
double urgency_of(double gap, double variance) {
  const double spread = std::max(variance, 1e-12);
  return rough_exp2(static_cast<float>(-0.7213 * gap * gap / spread)) / std::sqrt(spread);
}

}  // namespace

void Agenda::reset(std::size_t candidates) {
  leaves_.resize(candidates);
  for (Leaves& leaves : leaves_) {
    leaves.heap.clear();
    leaves.variance = 0;
  }
}

void Agenda::add(int candidate, Stretch leaves, const SearchTree& tree) {
  Leaves& own = leaves_[candidate];
  for (int node = leaves.first; node < leaves.last; ++node) {
    const auto error = static_cast<float>(tree[node].chance) * tree[node].doubt;
    own.variance += own.heap.emplace_back(error * error, node).first;
    std::ranges::push_heap(own.heap);
  }
}

std::optional<Agenda::Item> Agenda::take_next(std::span<const Candidate> candidates, const Tactics& tactics) {
  set_urgencies(candidates, tactics.caution);
  const auto next = std::ranges::max_element(leaves_, {}, &Leaves::promise);
  if (next->promise() <= tactics.least_gain) {
    return std::nullopt;
  }
  std::ranges::pop_heap(next->heap);
  const auto [variance, node] = next->heap.back();
  next->heap.pop_back();
  next->variance -= variance;
  return Item{static_cast<int>(next - leaves_.begin()), node};
}

// A candidate on its own is searched as if it had an equal.
void Agenda::set_urgencies(std::span<const Candidate> candidates, double caution) {
  const auto best = std::ranges::max_element(candidates, {}, &Candidate::merit);
  Leaves& leader = leaves_[best - candidates.begin()];
  double of_rivals = 0;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    Leaves& own = leaves_[index];
    own.urgency = urgency_of(best->merit() - candidates[index].merit(), caution * (leader.variance + own.variance));
    of_rivals += own.urgency * static_cast<double>(&own != &leader);
  }
  leader.urgency = candidates.size() > 1 ? of_rivals : leader.urgency;
}

}  // namespace minesweeper
