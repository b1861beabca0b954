#include "trainer/actor.hpp"

#include <utility>

namespace minesweeper::trainer {
namespace {

constexpr int squares_to_a_checkpoint = 40;
constexpr int squares_to_another_try = 8;
// With no more undecided squares than this, the end is near enough to wait for.
constexpr int near_the_end = 50;

}  // namespace

std::optional<ValueFeatures> Actor::play_to_checkpoint(Board& board) {
  int due_at = board.view().open_count() + squares_to_a_checkpoint;
  std::optional<ValueFeatures> reached;
  while (!reached && open_safe_squares(board)) {
    reached = checkpoint_if_due(board.view(), due_at);
  }
  return reached;
}

bool Actor::open_safe_squares(Board& board) {
  if (board.is_over()) {
    return false;
  }
  const auto safe = solver_.safe_spots(board.view(), Depth::count);
  board.open(safe);
  return !safe.empty();
}

std::optional<ValueFeatures> Actor::checkpoint_if_due(const View& view, int& due_at) {
  solver_.read(view);
  if (view.open_count() < due_at || solver_.position().undecided_count() <= near_the_end) {
    return std::nullopt;
  }
  due_at = view.open_count() + squares_to_another_try;
  return checkpoint();
}

std::optional<ValueFeatures> Actor::checkpoint() {
  counter_.rewind();
  counter_.partition(frontier_, solver_.position());
  const std::optional<Count> layouts = counter_.solve(frontier_);
  ValueFeatures features;
  if (layouts) {
    context_.read(counter_, frontier_, *layouts);
    features = reader_.read(context_);
  }
  return features.position.safe.three_live > 0 ? std::optional(std::move(features)) : std::nullopt;
}

std::optional<Evaluation> Actor::evaluate(chance::Random* random) {
  log_.positions.clear();
  log_.expansions.clear();
  const std::optional<Count> layouts = solver_.layouts();
  return layouts ? evaluate_counted(*layouts, random) : std::nullopt;
}

std::optional<Evaluation> Actor::evaluate_counted(Count layouts, chance::Random* random) {
  if (const auto play = perfect_.endgame(solver_.counter(), solver_.frontier(), layouts, limits_)) {
    return Evaluation{{{.spot = play->spot, .risk = solver_.risk(play->spot), .win_chance = play->win_chance}}, true};
  }
  context_.read(solver_.counter(), solver_.frontier(), layouts);
  Evaluation evaluation = candidates(random);
  const bool counted = search_.rate(evaluation.candidates, solver_.counter(), solver_.frontier(), layouts);
  return counted ? std::optional(std::move(evaluation)) : std::nullopt;
}

Evaluation Actor::candidates(chance::Random* random) {
  if (const auto free = perfect_.free_guess(context_, limits_)) {
    return {{{.spot = free->spot, .risk = solver_.risk(free->spot)}}};
  }
  return shortlisted(random);
}

Evaluation Actor::shortlisted(chance::Random* random) {
  shortlist_.make(context_, nets_, limits_.root.screened);
  const auto best = shortlist_.best(limits_.root.ranked.count, limits_.root.ranked.margin);
  const auto others = shortlist_.all().subspan(best.size());
  Evaluation evaluation{{best.begin(), best.end()}, false, glances()};
  if (random != nullptr && !others.empty()) {
    evaluation.candidates.push_back(others[random->below(static_cast<int>(others.size()))]);
  }
  return evaluation;
}

Ranking<GlanceFeatures> Actor::glances() {
  const auto all = shortlist_.all();
  Ranking<GlanceFeatures> ranking;
  ranking.reserve(all.size());
  for (const Candidate& candidate : all) {
    const float behind = all.front().score - candidate.score;
    ranking.push_back({shortlist_.glance_at(candidate.spot, context_), 1 - behind / Nets::points_of_the_best});
  }
  return ranking;
}

}  // namespace minesweeper::trainer
