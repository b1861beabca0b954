#include "review/coach/skill.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper {
namespace {

SkillKind kind_without_pattern(Depth depth) {
  if (depth == Depth::count) {
    return SkillKind::mine_count;
  }
  return depth == Depth::clue ? SkillKind::one_number : SkillKind::several_numbers;
}

/// In a 0-1 each number works alone, so there is no shape to learn.
std::optional<KnownPattern> shape_to_learn(const View& view, const Proof& proof) {
  Proved proved;
  proved.mines.insert(proof.known_mines.begin(), proof.known_mines.end());
  const std::optional<KnownPattern> pattern = pattern_of(ReducedView(view, proved), proof);
  return pattern && pattern->needs.front() > 0 ? pattern : std::nullopt;
}

Skill skill_of_part(const View& view, const Proof& proof) {
  std::optional<KnownPattern> pattern = shape_to_learn(view, proof);
  return {pattern ? SkillKind::pattern : kind_without_pattern(proof.depth), std::move(pattern)};
}

}  // namespace

const Proof& hardest_part(const Explanation& proof) {
  return *std::ranges::max_element(proof, {},
                                   [](const Proof& part) { return std::pair(part.depth, part.clues.size()); });
}

Skill skill_behind(const View& view, const Explanation& proof) {
  return proof.empty() ? Skill{SkillKind::several_numbers} : skill_of_part(view, hardest_part(proof));
}

}  // namespace minesweeper
