#include "trainer/lessons.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace minesweeper::trainer {
namespace {

// The ranking net should put a square that tells nothing behind its equals.
float worth_of(const Candidate& candidate) {
  return static_cast<float>(candidate.win_chance) * (candidate.dead ? 1 - 0.03F : 1);
}

void add_regret_samples(const std::vector<Candidate>& candidates, Samples& samples) {
  const Candidate& leader = *std::ranges::max_element(candidates, {}, &Candidate::score);
  for (const Candidate& rival : candidates) {
    if (&rival != &leader) {
      const float regret = std::max(0.0F, worth_of(rival) - worth_of(leader));
      samples.regret.push_back({{leader.features, rival.features, leader.score - rival.score}, regret});
    }
  }
}

SearchedSquare searched_square(const Candidate& candidate, const Actor& actor) {
  SearchedSquare square{.win_chance = static_cast<float>(candidate.win_chance)};
  square.outcomes.reserve(candidate.nodes.size());
  for (int index = candidate.nodes.first; index < candidate.nodes.last; ++index) {
    const SearchTree::Node& node = actor.tree()[index];
    if (actor.log().positions.contains(index)) {
      square.outcomes.push_back(
          {actor.log().positions.at(index), candidate.outcomes[node.step.beside], static_cast<float>(node.chance)});
    }
  }
  return square;
}

std::vector<SearchedSquare> close_squares(const Evaluation& evaluation, const Actor& actor) {
  std::vector<SearchedSquare> squares;
  for (const Candidate& candidate : evaluation.candidates) {
    if (evaluation.is_close(candidate)) {
      squares.push_back(searched_square(candidate, actor));
    }
  }
  return squares;
}

void add_uncertainty_sample(const SearchLog::Expansion& expansion, const Actor& actor, Samples& samples) {
  if (actor.log().positions.contains(expansion.node)) {
    const float estimate = actor.tree()[expansion.node].value;
    samples.uncertainty.push_back({{actor.log().positions.at(expansion.node).position, estimate},
                                   std::abs(static_cast<float>(expansion.value) - estimate)});
  }
}

void add_uncertainty_samples(const Actor& actor, chance::Random& random, Samples& samples) {
  // The leaves of one search are much alike.
  constexpr int leaves_a_sample = 4;
  for (const SearchLog::Expansion& expansion : actor.log().expansions) {
    if (random.below(leaves_a_sample) == 0) {
      add_uncertainty_sample(expansion, actor, samples);
    }
  }
}

}  // namespace

void learn_from_candidates(const Evaluation& evaluation, Samples& samples) {
  if (evaluation.candidates.size() < 2) {
    return;
  }
  samples.screen.push_back(evaluation.glances);
  Ranking<RankFeatures>& ranking = samples.rank.emplace_back();
  ranking.reserve(evaluation.candidates.size());
  for (const Candidate& candidate : evaluation.candidates) {
    ranking.push_back({candidate.features, worth_of(candidate)});
  }
  add_regret_samples(evaluation.candidates, samples);
}

void learn_from_search(const Evaluation& evaluation, const Actor& actor, float weight, chance::Random& random,
                       Samples& samples) {
  if (evaluation.is_close_call()) {
    samples.choice.push_back({close_squares(evaluation, actor), weight});
  }
  add_uncertainty_samples(actor, random, samples);
}

}  // namespace minesweeper::trainer
