#pragma once

#include <vector>

#include "bot/what_if.hpp"
#include "trainer/lessons.hpp"
#include "trainer/teacher.hpp"

namespace minesweeper::trainer {

/// Describes every outcome of the squares that were close to the best.
class OutcomeReader {
 public:
  /// The solver is at the position that was appraised.
  std::vector<SearchedSquare> searched_squares(const Appraisal& appraisal, Solver& solver);

 private:
  SearchedSquare searched_square(const Candidate& candidate, Solver& solver);
  void add_outcome(SearchedSquare& square, float value, int beside, Count all_layouts);

  WhatIf what_if_;
  FeatureReader reader_;
};

}  // namespace minesweeper::trainer
