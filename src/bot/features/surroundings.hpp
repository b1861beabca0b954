#pragma once

#include "bot/features/context.hpp"

namespace minesweeper {

/// What lies around one square, as windows. It takes no risks, so it is quick.
struct Surroundings {
  Surroundings(Spot spot, const FeatureContext& context)
      : undecided(context.undecided().window_at<3>(spot) & ~bit(window::centre)),
        interior(context.interior().window_at<2>(spot)),
        clues(context.position().clues().window_at<2>(spot)),
        neighbours(undecided & window::ring(window::centre)) {
    Word known = 0;
    for (const int place : Bits(sharing_clues())) {
      known = with_nested(known, nested_squares(place));
    }
    unknown = neighbours & ~known;
  }

  /// The clues that touch one of its undecided neighbours.
  [[nodiscard]] Word sharing_clues() const { return clues & window::near(neighbours); }
  /// The undecided squares within two steps, but for itself.
  [[nodiscard]] int undecided_near() const {
    return count_bits(undecided & window::near(window::ring(window::centre)));
  }
  /// It can show only one number, so it tells nothing. Any other square is live.
  [[nodiscard]] bool is_dead() const { return unknown == 0; }

  /// The other undecided squares within three steps; the interior and the clues within two.
  Word undecided;
  Word interior;
  Word clues;
  /// Its undecided neighbours, and those of them that its number is news about: no nested clue counts their mines.
  Word neighbours;
  Word unknown = 0;

 private:
  /// A clue's undecided squares if it is nested, so that all of them are neighbours. Otherwise none.
  [[nodiscard]] Word nested_squares(int place) const {
    const Word theirs = undecided & window::ring(place);
    return (theirs & ~neighbours) == 0 ? theirs : 0;
  }

  /// The mines of two sets add up only if they are apart. Otherwise the larger is kept.
  static Word with_nested(Word known, Word nested) {
    const Word larger = count_bits(nested) > count_bits(known) ? nested : known;
    return (known & nested) == 0 ? known | nested : larger;
  }
};

}  // namespace minesweeper
