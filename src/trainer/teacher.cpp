#include "trainer/teacher.hpp"

#include <algorithm>

#include "bot/guesser.hpp"

namespace minesweeper::trainer {

std::optional<Appraisal> Teacher::appraise(Solver& solver, chance::Random* random) {
  const std::optional<Count> layouts = solver.layouts();
  return layouts ? appraise_counted(solver, *layouts, random) : std::nullopt;
}

std::optional<Appraisal> Teacher::appraise_counted(Solver& solver, Count layouts, chance::Random* random) {
  if (const auto play = perfect_.endgame(solver.census(), solver.frontier(), layouts, tactics_)) {
    return Appraisal{{{.spot = play->spot, .risk = solver.risk(play->spot), .win_chance = play->win_chance}}, true};
  }
  survey_.begin(solver.census(), solver.frontier());
  survey_.take(layouts);
  Appraisal appraisal{candidates(solver, random)};
  const bool counted = search_.rate(appraisal.candidates, solver.census(), solver.frontier(), layouts);
  return counted ? std::optional(std::move(appraisal)) : std::nullopt;
}

std::vector<Candidate> Teacher::candidates(Solver& solver, chance::Random* random) {
  if (const auto free = perfect_.free_guess(survey_, tactics_)) {
    return {{.spot = free->spot, .risk = solver.risk(free->spot)}};
  }
  return shortlisted(random);
}

std::vector<Candidate> Teacher::shortlisted(chance::Random* random) {
  shortlist_.make(survey_, nets_);
  const auto best = shortlist_.best(tactics_.candidates, tactics_.margin);
  const auto others = shortlist_.all().subspan(best.size());
  std::vector<Candidate> tried(best.begin(), best.end());
  if (random != nullptr && !others.empty()) {
    tried.push_back(others[random->below(static_cast<int>(others.size()))]);
  }
  return tried;
}

}  // namespace minesweeper::trainer
