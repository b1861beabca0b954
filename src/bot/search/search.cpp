#include "bot/search/search.hpp"

#include <algorithm>

namespace minesweeper {
namespace {

// However deep its position lies, an outcome with this share of it is valued.
constexpr double large_share = 0.1;

// Valuing a position takes about as long as building this many nodes of a count.
constexpr int work_a_position = 150;

// Best first, keeping the order of equals. Unlike std::stable_sort, it allocates nothing.
void sort_by_merit(std::span<Candidate> candidates) {
  for (auto next = candidates.begin(); next != candidates.end(); ++next) {
    const auto best = std::ranges::max_element(next, candidates.end(), {}, &Candidate::merit);
    std::rotate(next, best, best + 1);
  }
}

}  // namespace

bool Lookahead::rate(Candidate& candidate, const CountedNode& from, SearchTree& tree) {
  const Graph::Mark mark = from.counter.graph().mark();
  const bool counted = what_if_.open(candidate.spot, from.counter, from.frontier);
  outcomes_.clear();
  candidate.nodes.first = tree.size();
  if (counted) {
    add_outcomes(candidate.spot, from, tree);
  }
  candidate.nodes.last = tree.size();
  candidate.dead = outcomes_.size() == 1;
  take_expectation(candidate, tree);
  from.counter.rewind(mark);
  return counted;
}

void Lookahead::add_outcomes(Spot spot, const CountedNode& from, SearchTree& tree) {
  described_.clear();
  values_.inputs.clear();
  for (const int beside : Bits(what_if_.outcomes())) {
    add_outcome({from.node, spot, beside}, from, tree);
  }
  value_described(tree);
}

void Lookahead::add_outcome(SearchTree::Step step, const CountedNode& from, SearchTree& tree) {
  const Count layouts = what_if_.count(step.beside);
  if (layouts.is_zero()) {
    return;
  }
  add_leaf_if_likely(step, layouts, from, tree);
  outcomes_.push_back({step.beside, layouts.share_of(from.layouts), tree.size() - 1});
}

// Mines are sparse, so the unlikely outcomes are the high numbers. Each takes the value of the one below it.
void Lookahead::add_leaf_if_likely(SearchTree::Step step, Count layouts, const CountedNode& from, SearchTree& tree) {
  const double share = layouts.share_of(from.layouts);
  if (outcomes_.empty() || share >= std::min(large_share, least_chance_ / tree[from.node].chance)) {
    const int number = step.beside - from.frontier.position.need(step.spot);
    tree.add(step, number, share, [&] { return describe(step, layouts, tree); });
  }
}

SearchTree::Valuation Lookahead::describe(SearchTree::Step step, Count layouts, SearchTree& tree) {
  if (!has_several_layouts(layouts)) {
    return {step};
  }
  const FeatureContext& context = what_if_.read_outcome();
  described_.push_back(tree.size());
  const ValueFeatures& features = reader_.read(context);
  values_.inputs.push_back(nets_->value.head_features(features));
  if (log_ != nullptr) {
    log_->positions.emplace(tree.size(), features);
  }
  return {
      .step = step, .mines = tree.keep_mines(context), .layouts = layouts, .safe_square = reader_.best_safe_square()};
}

void Lookahead::value_described(SearchTree& tree) {
  values_.run(nets_->value.head);
  for (std::size_t index = 0; index < described_.size(); ++index) {
    const PositionFeatures& position = values_.inputs[index].position;
    const float chance = Nets::capped_win_chance(values_.output(index), position);
    tree.set_value(described_[index], chance, nets_->expected_change({position, chance}));
  }
}

void Lookahead::take_expectation(Candidate& candidate, const SearchTree& tree) const {
  candidate.win_chance = 0;
  candidate.outcomes = {};
  for (const Outcome& outcome : outcomes_) {
    candidate.outcomes[outcome.beside] = tree[outcome.node].value;
    candidate.win_chance += outcome.share * candidate.outcomes[outcome.beside];
  }
}

bool Search::rate(std::span<Candidate> candidates, LayoutCounter& counter, const Frontier& frontier, Count layouts) {
  counter_ = &counter;
  tree_.clear();
  if (!look_ahead(candidates, {counter, frontier, layouts})) {
    return false;
  }
  queue_.reset(candidates.size());
  for (int index = 0; index < std::ssize(candidates); ++index) {
    queue_.add(index, candidates[index].nodes, tree_);
  }
  deepen(candidates, frontier);
  sort_by_merit(candidates);
  return true;
}

bool Search::look_ahead(std::span<Candidate> candidates, const CountedNode& from) {
  return std::ranges::all_of(candidates, [&](Candidate& move) { return lookahead_.rate(move, from, tree_); });
}

void Search::deepen(std::span<Candidate> candidates, const Frontier& root) {
  const std::int64_t limit = work() + limits_.search_work;
  const auto next = [&] { return work() < limit ? queue_.take_next(candidates, limits_) : std::nullopt; };
  while (const std::optional<LeafQueue::Item> item = next()) {
    expand(*item, candidates[item->candidate], root);
  }
}

void Search::expand(LeafQueue::Item item, Candidate& candidate, const Frontier& root) {
  const Graph::Mark mark = counter_->graph().mark();
  position_ = root.position;
  tree_.play_to(item.node, position_);
  counter_->partition_after(frontier_, root, position_);
  if (const std::optional<Candidate> move = best_move(item.node)) {
    const SearchTree::Node& leaf = tree_[item.node];
    const SearchTree::Node& first = tree_[leaf.first];
    const double change = leaf.chance * (move->win_chance - leaf.value);
    candidate.win_chance += change;
    candidate.outcomes[first.step.beside] += static_cast<float>(change / first.chance);
    queue_.add(item.candidate, move->nodes, tree_);
    record({item.node, move->win_chance});
  }
  counter_->rewind(mark);
}

void Search::record(const SearchLog::Expansion& expansion) {
  if (log_ != nullptr) {
    log_->expansions.push_back(expansion);
  }
}

std::optional<Candidate> Search::best_move(int node) {
  const CountedNode from{*counter_, frontier_, tree_[node].layouts, node};
  return counter_->is_within_budget(frontier_) ? best_counted_move(from) : std::nullopt;
}

std::optional<Candidate> Search::best_counted_move(const CountedNode& from) {
  if (const auto play = small_endgame(from.layouts)) {
    return Candidate{.spot = play->spot, .win_chance = play->win_chance};
  }
  const std::span<Candidate> tried = moves(tree_[from.node]);
  return look_ahead(tried, from) ? std::optional(std::ranges::max(tried, {}, &Candidate::merit)) : std::nullopt;
}

std::optional<PerfectPlay> Search::small_endgame(Count layouts) {
  if (!is_endgame(frontier_, layouts, limits_.leaf_endgame_layouts)) {
    return std::nullopt;
  }
  counter_->solve(frontier_);
  return perfect_.endgame(*counter_, frontier_, layouts, {.endgame_layouts = limits_.leaf_endgame_layouts});
}

std::span<Candidate> Search::moves(const SearchTree::Node& node) {
  return node.safe_square ? only(*node.safe_square) : guesses(node.layouts);
}

std::span<Candidate> Search::guesses(Count layouts) {
  counter_->solve(frontier_);
  context_.read(*counter_, frontier_, layouts);
  if (const auto forced = forced_fifty_fifty(context_.traps(), *counter_, frontier_)) {
    return only(*forced);
  }
  shortlist_.make(context_, *nets_, limits_.leaf.screened);
  return shortlist_.contenders(limits_.leaf.ranked, limits_.leaf.least_regret);
}

std::span<Candidate> Search::only(Spot spot) {
  only_move_.spot = spot;
  return {&only_move_, 1};
}

std::int64_t Search::work() const { return counter_->work() + work_a_position * tree_.size(); }

}  // namespace minesweeper
