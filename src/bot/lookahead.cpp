#include "bot/lookahead.hpp"

#include <algorithm>

#include "bot/prospect.hpp"

namespace minesweeper {
namespace {

// With more live safe squares than this the game is flowing, and opening them one by one would tell little.
constexpr int most_safe_squares_searched = 7;
// Valuing a position takes about as long as building this many nodes.
constexpr int work_a_position = 150;
// Inside the search, only the smallest endgames are solved.
constexpr Tactics inner_endgame{.endgame_layouts = 30};

}  // namespace

LiveSafeSquares::LiveSafeSquares(const Survey& survey) {
  float best_gain = -1;
  survey.safe().for_each([&](Spot spot) {
    const Prospect prospect = prospect_of(spot, survey);
    count += static_cast<int>(!prospect.dead);
    if (!prospect.dead && prospect.gain > best_gain) {
      best_gain = prospect.gain;
      best = spot;
    }
  });
}

bool Lookahead::glance(Candidate& candidate, Census& census, const Frontier& frontier, Count layouts) {
  census_ = &census;
  return rate(candidate, {.frontier = &frontier, .layouts = layouts, .chance = 0});
}

bool Lookahead::search(Candidate& candidate, Census& census, const Frontier& frontier, Count layouts) {
  census_ = &census;
  work_limit_ = work() + tactics_.deep_work;
  return rate(candidate, {.frontier = &frontier, .layouts = layouts, .chance = 1});
}

bool Lookahead::rate(Candidate& candidate, const Visit& visit) {
  const Graph::Mark mark = census_->graph().mark();
  const bool counted = plies_[visit.depth].what_if.open(candidate.spot, *census_, *visit.frontier);
  const int outcomes = counted ? visit.frontier->position.room(candidate.spot) + 1 : 0;
  candidate.win_chance = 0;
  candidate.outcomes = {};
  for (int beside = 0; beside < outcomes; ++beside) {
    add_outcome(candidate, beside, visit);
  }
  candidate.dead = std::ranges::count(candidate.outcomes, 0.0F) == 8;
  census_->rewind(mark);
  return counted;
}

void Lookahead::add_outcome(Candidate& candidate, int beside, const Visit& visit) {
  const Count layouts = plies_[visit.depth].what_if.count(beside);
  if (!layouts.is_zero()) {
    const double share = layouts.share_of(visit.layouts);
    candidate.outcomes[beside] = layouts.value() < 1.5 ? 1 : outcome_value(visit.chance * share, visit.depth);
    candidate.win_chance += share * candidate.outcomes[beside];
  }
}

float Lookahead::outcome_value(double chance, int depth) {
  WhatIf& what_if = plies_[depth].what_if;
  if (!goes_deeper(chance, depth)) {
    return net_value(what_if.survey());
  }
  const std::optional<float> searched = position_value(what_if.position(), chance, depth + 1);
  return searched ? *searched : net_value(what_if.survey_again());
}

bool Lookahead::goes_deeper(double chance, int depth) const {
  return chance >= tactics_.deep_chance && depth + 1 < deepest && work() < work_limit_;
}

std::optional<float> Lookahead::position_value(const Position& position, double chance, int depth) {
  const Graph::Mark mark = census_->graph().mark();
  Frontier& frontier = plies_[depth].frontier;
  census_->chart(frontier, position);
  const std::optional<Count> layouts = census_->solve(frontier);
  const auto value = layouts ? solved_value({depth, &frontier, *layouts, chance}) : std::nullopt;
  census_->rewind(mark);
  return value;
}

std::optional<float> Lookahead::solved_value(const Visit& visit) {
  if (const auto play = perfect_.endgame(*census_, *visit.frontier, visit.layouts, inner_endgame)) {
    return static_cast<float>(play->win_chance);
  }
  Survey& survey = plies_[visit.depth].survey;
  survey.begin(*census_, *visit.frontier);
  survey.take(visit.layouts);
  return next_move_value(visit);
}

std::optional<float> Lookahead::next_move_value(const Visit& visit) {
  const Survey& survey = plies_[visit.depth].survey;
  const LiveSafeSquares live(survey);
  if (live.count > most_safe_squares_searched) {
    return net_value(survey);
  }
  return live.best ? move_value(*live.best, visit) : guess_value(visit);
}

std::optional<float> Lookahead::guess_value(const Visit& visit) {
  Ply& ply = plies_[visit.depth];
  if (const auto forced = forced_fifty_fifty(ply.survey.traps(), *census_, *visit.frontier)) {
    return move_value(*forced, visit);
  }
  ply.shortlist.make(ply.survey, nets_);
  return move_value(ply.shortlist.best(1, 0).front().spot, visit);
}

std::optional<float> Lookahead::move_value(Spot spot, const Visit& visit) {
  Candidate move{.spot = spot};
  return rate(move, visit) ? std::optional(static_cast<float>(move.win_chance)) : std::nullopt;
}

float Lookahead::net_value(const Survey& survey) {
  ++positions_valued_;
  return nets_.win_chance(reader_.read(survey));
}

std::int64_t Lookahead::work() const { return census_->work() + work_a_position * positions_valued_; }

}  // namespace minesweeper
