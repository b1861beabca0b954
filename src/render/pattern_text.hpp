#pragma once

#include <set>

#include "analysis/steps/steps.hpp"
#include "render/text.hpp"

namespace minesweeper {

/// "1-2-1", "1-1 hole"
Text pattern_name(const KnownPattern& pattern);
/// "Pattern: 1-2-1.", or "Pattern: 1-2, reduced." where proved mines were taken off its numbers.
Text pattern_text(const KnownPattern& pattern);
/// How to spot a pattern of this kind, and what it proves.
Text lesson_text(const KnownPattern& pattern);
/// What "reduced" means.
Text reduction_lesson();

/// Names the patterns of one game or position, and teaches each kind the first time.
class PatternTeacher {
 public:
  /// Empty for a proof with no pattern, or whose numbers each settle squares alone: a 0-1 is no shape to learn.
  Text tell(const WorkedProof& worked);

 private:
  Text name_and_teach(const KnownPattern& pattern);
  Text first_lesson(const KnownPattern& pattern);

  std::set<PatternKind> taught_;
  bool has_taught_reduction_ = false;
};

}  // namespace minesweeper
