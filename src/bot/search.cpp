#include "bot/search.hpp"

#include <algorithm>

namespace minesweeper {
namespace {

// Valuing a position takes about as long as building this many nodes of a count.
constexpr int work_a_position = 150;

}  // namespace

bool Search::rate(std::span<Candidate> candidates, Census& census, const Frontier& frontier, Count layouts) {
  census_ = &census;
  tree_.clear();
  if (!look_ahead(candidates, {census, frontier, layouts})) {
    return false;
  }
  agenda_.reset(candidates.size());
  for (int index = 0; index < std::ssize(candidates); ++index) {
    agenda_.add(index, candidates[index].nodes, tree_);
  }
  deepen(candidates, frontier.position);
  sort_by_merit(candidates);
  return true;
}

bool Search::look_ahead(std::span<Candidate> candidates, const Lookahead::Visit& visit) {
  return std::ranges::all_of(candidates, [&](Candidate& move) { return lookahead_.rate(move, visit, tree_); });
}

void Search::deepen(std::span<Candidate> candidates, const Position& root) {
  const std::int64_t limit = work() + tactics_.search_work;
  const auto next = [&] { return work() < limit ? agenda_.take_next(candidates, tactics_) : std::nullopt; };
  while (const std::optional<Agenda::Item> item = next()) {
    expand(*item, candidates[item->candidate], root);
  }
}

void Search::expand(Agenda::Item item, Candidate& candidate, const Position& root) {
  const Graph::Mark mark = census_->graph().mark();
  position_ = root;
  tree_.play_to(item.node, position_);
  if (const std::optional<Candidate> move = best_move(item.node)) {
    const SearchTree::Node& leaf = tree_[item.node];
    const SearchTree::Node& first = tree_[leaf.first];
    const double change = leaf.chance * (move->win_chance - leaf.value);
    candidate.win_chance += change;
    candidate.outcomes[first.step.beside] += static_cast<float>(change / first.chance);
    agenda_.add(item.candidate, move->nodes, tree_);
  }
  census_->rewind(mark);
}

std::optional<Candidate> Search::best_move(int node) {
  census_->chart(frontier_, position_);
  const Lookahead::Visit visit{*census_, frontier_, tree_[node].layouts, node};
  return census_->is_within_budget(frontier_) ? best_counted_move(visit) : std::nullopt;
}

std::optional<Candidate> Search::best_counted_move(const Lookahead::Visit& visit) {
  if (const auto play = small_endgame(visit.layouts)) {
    return Candidate{.spot = play->spot, .win_chance = play->win_chance};
  }
  const std::span<Candidate> tried = moves(tree_[visit.node]);
  return look_ahead(tried, visit) ? std::optional(std::ranges::max(tried, {}, &Candidate::merit)) : std::nullopt;
}

std::optional<PerfectPlay> Search::small_endgame(Count layouts) {
  if (!is_endgame(frontier_, layouts, tactics_.inner_endgame_layouts)) {
    return std::nullopt;
  }
  census_->solve(frontier_);
  return perfect_.endgame(*census_, frontier_, layouts, {.endgame_layouts = tactics_.inner_endgame_layouts});
}

std::span<Candidate> Search::moves(const SearchTree::Node& node) {
  return node.safe_square ? only(*node.safe_square) : guesses(node.layouts);
}

std::span<Candidate> Search::guesses(Count layouts) {
  census_->solve(frontier_);
  survey_.begin(*census_, frontier_);
  survey_.take(layouts);
  if (const auto forced = forced_fifty_fifty(survey_.traps(), *census_, frontier_)) {
    return only(*forced);
  }
  shortlist_.make(survey_, nets_);
  return shortlist_.best(tactics_.inner_candidates, tactics_.inner_margin);
}

std::span<Candidate> Search::only(Spot spot) {
  only_move_.spot = spot;
  return {&only_move_, 1};
}

std::int64_t Search::work() const { return census_->work() + work_a_position * tree_.size(); }

}  // namespace minesweeper
