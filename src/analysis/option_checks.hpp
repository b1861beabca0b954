#pragma once

#include <string>

#include "analysis/analysis.hpp"
#include "minesweeper/domain/rule_error.hpp"

namespace minesweeper {

inline void check_guess_count(int guesses) {
  if (guesses < 1 || guesses > 100) {
    throw RuleError("guesses must be from 1 to 100, not " + std::to_string(guesses));
  }
}

inline void check_density(double density) {
  if (!(density >= 0.01 && density <= 0.99)) {
    throw RuleError("density must be from 0.01 to 0.99, not " + std::to_string(density));
  }
}

/// Options from another program, which get the limits of the command line's. Throws RuleError.
inline AnalysisOptions checked(AnalysisOptions options) {
  check_guess_count(options.guesses);
  check_density(options.no_total.value_or(NoTotal{}).density);
  return options;
}

}  // namespace minesweeper
