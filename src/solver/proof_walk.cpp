#include "solver/proof_walk.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace minesweeper::proof {
namespace {

constexpr std::uint64_t tally_mask = (1U << bits_a_tally) - 1;

constexpr bool can_still_meet(const Touch& touch, int tally) {
  return tally <= touch.need && tally + touch.left >= touch.need;
}

/// A finished clue leaves its place empty for the next.
constexpr std::uint64_t with_tally(std::uint64_t tallies, const Touch& touch, int tally) {
  const std::uint64_t kept = touch.left > 0 ? tally : 0;
  return (tallies & ~(tally_mask << touch.shift)) | (kept << touch.shift);
}

}  // namespace

Walk::Walk(Route route, bool counting, Effort& effort)
    : route_(std::move(route)), mine_weight_(static_cast<int>(counting)) {
  layers_.reserve(route_.size() + 1);
  layers_.push_back({State{}});
  for (const Step& step : route_) {
    effort.spend(layers_.back().size() + 1);
    layers_.push_back(merged(advance(layers_.back(), step, 0), advance(layers_.back(), step, 1)));
  }
}

MineCounts Walk::mine_counts() const {
  MineCounts counts;
  for (const State& state : layers_.back()) {
    counts.push_back(state.mines);
  }
  return counts;
}

void Walk::add_findings(const MineCounts& allowed, std::vector<Finding>& findings) const {
  Layer goals;
  std::ranges::transform(allowed, std::back_inserter(goals), [](int mines) { return State{0, mines}; });
  for (std::size_t step = route_.size(); step-- > 0;) {
    const Layer if_safe = leading_to(goals, step, 0);
    const Layer if_mined = leading_to(goals, step, 1);
    if (if_safe.empty() != if_mined.empty()) {
      findings.push_back({route_[step].spot, if_safe.empty()});
    }
    goals = merged(if_safe, if_mined);
  }
}

std::optional<Walk::State> Walk::advance(State state, const Step& step, int mine) const {
  for (const Touch& touch : step.touches) {
    const int tally = static_cast<int>((state.tallies >> touch.shift) & tally_mask) + mine;
    if (!can_still_meet(touch, tally)) {
      return std::nullopt;
    }
    state.tallies = with_tally(state.tallies, touch, tally);
  }
  state.mines += mine * mine_weight_;
  return state;
}

// Every state that survives changes by the same amount, so a layer stays sorted and free of repeats.
Walk::Layer Walk::advance(const Layer& layer, const Step& step, int mine) const {
  Layer after;
  after.reserve(layer.size());
  for (const State& state : layer) {
    if (const auto next = advance(state, step, mine)) {
      after.push_back(*next);
    }
  }
  return after;
}

Walk::Layer Walk::leading_to(const Layer& goals, std::size_t step, int mine) const {
  Layer sources;
  std::ranges::copy_if(layers_[step], std::back_inserter(sources), [&](const State& state) {
    const auto next = advance(state, route_[step], mine);
    return next && std::binary_search(goals.begin(), goals.end(), *next);
  });
  return sources;
}

Walk::Layer Walk::merged(const Layer& one, const Layer& other) {
  Layer both(one.size() + other.size());
  both.erase(std::set_union(one.begin(), one.end(), other.begin(), other.end(), both.begin()), both.end());
  return both;
}

}  // namespace minesweeper::proof
