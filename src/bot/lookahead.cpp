#include "bot/lookahead.hpp"

#include <algorithm>

namespace minesweeper {
namespace {

// How far an estimate tends to move when the next move is searched: most near the end and among open traps, and least
// where many squares are safe.
float doubt_of(float value, const PositionFeatures& features) {
  const float lateness = 0.018F + 0.8F / (1 + features.remaining.bits);
  const float flow = std::clamp(2 - 0.42F * features.safe.log_live, 0.1F, 1 - 0.2F * features.safe.stuck);
  const float traps = 1 + std::min(0.5F, features.traps.cost - features.traps.closed_cost);
  return std::min(value, 0.02F + 2 * (1 - value)) * lateness * flow * traps;
}

}  // namespace

bool Lookahead::rate(Candidate& candidate, const Visit& visit, SearchTree& tree) {
  const Graph::Mark mark = visit.census.graph().mark();
  const bool counted = what_if_.open(candidate.spot, visit.census, visit.frontier);
  const int outcomes = counted ? visit.frontier.position.room(candidate.spot) + 1 : 0;
  candidate.win_chance = 0;
  candidate.outcomes = {};
  candidate.nodes.first = tree.size();
  for (int beside = 0; beside < outcomes; ++beside) {
    add_outcome(candidate, beside, visit, tree);
  }
  candidate.nodes.last = tree.size();
  candidate.dead = candidate.nodes.size() == 1;
  visit.census.rewind(mark);
  return counted;
}

void Lookahead::add_outcome(Candidate& candidate, int beside, const Visit& visit, SearchTree& tree) {
  const Count layouts = what_if_.count(beside);
  if (layouts.is_zero()) {
    return;
  }
  const double share = layouts.share_of(visit.layouts);
  const SearchTree::Step step{visit.node, candidate.spot, beside};
  const int number = beside - visit.frontier.position.need(candidate.spot);
  candidate.outcomes[beside] = tree.add(step, number, share, [&] { return value(step, layouts, tree); }).value;
  candidate.win_chance += share * candidate.outcomes[beside];
}

SearchTree::Valuation Lookahead::value(SearchTree::Step step, Count layouts, SearchTree& tree) {
  if (!is_in_doubt(layouts)) {
    return {step};
  }
  const Survey& survey = what_if_.survey();
  const Description& position = reader_.read(survey);
  const float chance = nets_.win_chance(position);
  return {step, tree.keep_mines(survey), layouts, chance, doubt_of(chance, position.whole), reader_.best_safe_square()};
}

}  // namespace minesweeper
