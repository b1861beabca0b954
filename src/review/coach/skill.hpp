#pragma once

#include <optional>
#include <string>

#include "analysis/steps/patterns.hpp"
#include "solver/proof/explanation.hpp"
#include "support/text/names.hpp"

namespace minesweeper {

/// The first four are ways to find a safe square. The others are mistakes that are not for want of one.
enum class SkillKind { pattern, one_number, several_numbers, mine_count, wrong_flag, known_mine, poor_guess };

constexpr auto names_of(SkillKind) {
  return text::names("pattern", "one-number", "several-numbers", "mine-count", "wrong-flag", "known-mine",
                     "poor-guess");
}

/// One thing that a player can practise.
struct Skill {
  SkillKind kind = SkillKind::one_number;
  std::optional<KnownPattern> pattern{};

  /// The pattern's name, or else the kind's.
  [[nodiscard]] std::string name() const { return pattern ? name_of(*pattern) : text::name_of(kind); }
  [[nodiscard]] bool is_way_on() const { return kind < SkillKind::wrong_flag; }
};

/// The first of those with most numbers, or with the total. The proof is not empty.
const Proof& hardest_part(const Explanation& proof);

/// What the hardest part of a safe square's proof takes. With no proof to go by, that is several numbers.
Skill skill_behind(const View& view, const Explanation& proof);

}  // namespace minesweeper
