#pragma once

#include <optional>
#include <vector>

#include "solver/proof_clue.hpp"
#include "solver/proof_effort.hpp"
#include "solver/proof_evidence.hpp"
#include "solver/proof_shortening.hpp"

namespace minesweeper::proof {

/// Finds the arguments that take a search. A finding follows from some clues if no layout fits them and its opposite.
/// Each function gives nothing where it would pass the budget.
class Advocate {
 public:
  Advocate(const Evidence& evidence, Effort& effort) : evidence_(&evidence), effort_(&effort) {}

  /// The squares in doubt that these clues settle. One square stands for all those that no clue touches.
  [[nodiscard]] std::vector<Finding> findings(const Clues& clues, std::optional<Total> total) const;
  /// A minimal argument from clues alone, which is the smallest there is if that has up to four.
  [[nodiscard]] std::optional<Argument> argue_from_clues(Finding finding) const;
  /// A minimal argument from the total and some of these clues.
  [[nodiscard]] std::optional<Argument> argue_from_total(Finding finding, Clues clues) const;

 private:
  [[nodiscard]] Sufficiency proving(Finding finding, std::optional<Total> total) const;
  [[nodiscard]] Clues improved(const Clues& clues, Finding finding) const;
  [[nodiscard]] Argument argument(const Clues& clues, std::optional<Total> total, bool mined) const;
  [[nodiscard]] std::vector<Spot> untouched_by(const Clues& clues) const;
  [[nodiscard]] std::vector<Finding> one_of_the_rest(const Clues& clues, bool mined) const;

  const Evidence* evidence_;
  Effort* effort_;
};

}  // namespace minesweeper::proof
