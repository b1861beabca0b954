#include "trainer/outcome_reader.hpp"

namespace minesweeper::trainer {

std::vector<SearchedSquare> OutcomeReader::searched_squares(const Appraisal& appraisal, Solver& solver) {
  std::vector<SearchedSquare> squares;
  for (const Candidate& candidate : appraisal.candidates) {
    if (appraisal.is_close(candidate)) {
      squares.push_back(searched_square(candidate, solver));
    }
  }
  return squares;
}

SearchedSquare OutcomeReader::searched_square(const Candidate& candidate, Solver& solver) {
  const Graph::Mark mark = solver.census().graph().mark();
  what_if_.open(candidate.spot, solver.census(), solver.frontier());
  SearchedSquare square{.win_chance = static_cast<float>(candidate.win_chance)};
  for (int beside = 0; beside <= solver.position().room(candidate.spot); ++beside) {
    add_outcome(square, candidate.outcomes[beside], beside, solver.layouts().value());
  }
  solver.census().rewind(mark);
  square.outcomes.shrink_to_fit();
  return square;
}

// An unlikely outcome teaches next to nothing.
void OutcomeReader::add_outcome(SearchedSquare& square, float value, int beside, Count all_layouts) {
  constexpr float unlikely = 0.015F;
  const Count layouts = what_if_.count(beside);
  const auto share = static_cast<float>(layouts.share_of(all_layouts));
  if (share > unlikely && is_in_doubt(layouts)) {
    square.outcomes.push_back({.position = reader_.read(what_if_.survey()), .target = value, .weight = share});
  }
}

}  // namespace minesweeper::trainer
