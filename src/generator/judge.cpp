#include "generator/judge.hpp"

#include "minesweeper/domain/bbbv.hpp"

namespace minesweeper {

int Judge::bbbv_gap(const Layout& layout) const { return request_.bbbv ? request_.bbbv->distance_to(bbbv(layout)) : 0; }

std::optional<GradedLayout> Judge::graded(const Layout& layout) {
  if (!request_.forbids_guesses()) {
    return GradedLayout{layout, std::nullopt};
  }
  const std::optional<Depth> grade = examiner_.attempt(layout, request_.grade.value_or(Depth::count)).grade;
  return grade ? std::optional(GradedLayout{layout, grade}) : std::nullopt;
}

std::optional<GradedLayout> Judge::on_grade(const Layout& layout) {
  std::optional<GradedLayout> board = graded(layout);
  return board && is_hard_enough(*board) ? board : std::nullopt;
}

}  // namespace minesweeper
