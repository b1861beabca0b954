#pragma once

#include <optional>

#include "generator/examiner.hpp"
#include "generator/request.hpp"

namespace minesweeper {

struct GradedLayout {
  Layout layout;
  /// The hardest kind of step that clears it from the start square. Nothing unless guesses were forbidden.
  std::optional<Depth> grade;
};

/// Holds layouts against a request.
class Judge {
 public:
  explicit Judge(const BoardRequest& request) : request_(request), examiner_(request.setup.start) {}

  /// How far the layout's 3BV lies outside the range.
  [[nodiscard]] int bbbv_gap(const Layout& layout) const;
  /// Nothing if it needs a forbidden guess, or a step harder than the grade.
  std::optional<GradedLayout> graded(const Layout& layout);
  [[nodiscard]] bool is_hard_enough(const GradedLayout& board) const { return board.grade >= request_.grade; }
  /// The same, but nothing for a board that is easier than the grade either.
  std::optional<GradedLayout> on_grade(const Layout& layout);

 private:
  BoardRequest request_;
  Examiner examiner_;
};

}  // namespace minesweeper
