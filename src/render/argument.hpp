#pragma once

#include <optional>
#include <vector>

#include "minesweeper/bot/bot.hpp"

// A proof names the numbers that it takes. An argument is the way in which a person would see it, as data.
namespace minesweeper {

/// What an open number, or the total of mines, still asks for.
struct Demand {
  /// Nothing for the total.
  std::optional<Square> square;
  int number = 0;
  /// The mines that it lacks, beyond those known.
  int missing = 0;
  /// Where they may lie, in reading order. For the total, only the squares that the proof touches...
  std::vector<Square> squares;
  /// ...and this many more.
  int elsewhere = 0;

  [[nodiscard]] int room() const { return static_cast<int>(squares.size()) + elsewhere; }
};

/// What a number says of the squares that it shares with another: they hold at least so many mines, in a proof of
/// safety; at most so many, in a proof of mines.
struct Share {
  Demand source;
  std::vector<Square> squares;
  int mines = 0;
};

/// A number that would leave no choice for these squares.
struct Consequence {
  Demand source;
  bool mined = false;
  std::vector<Square> squares;
};

/// To suppose the opposite of one proved square leads, step by step, to a number that cannot be met.
struct Refutation {
  Square supposed;
  std::vector<Consequence> steps;
  Demand broken;
  /// Whether it would have too many mines, or else too few.
  bool too_many = false;
  /// Where it takes a second number to break it: the one that would need those mines.
  std::optional<Demand> crowder{};
};

enum class Shape {
  alone,        ///< The `focus` is met, or has just enough room.
  shares,       ///< So it is once the `shares` of the other numbers are counted.
  total,        ///< The numbers take all the mines left, or too few of them; the squares lie out of their reach.
  refutation,   ///< See `refutation`.
  enumeration,  ///< No short argument was found: every layout that fits the numbers agrees.
};

struct Reasoning {
  Shape shape = Shape::enumeration;
  /// Whether it proves mines, or else safe squares.
  bool mined = false;
  /// The number, or the total, that settles the squares. For `total` its room is what the numbers do not touch.
  Demand focus{};
  std::vector<Share> shares{};
  Refutation refutation{};
};

/// The simplest argument for a decision of the kinds `clue`, `clues` and `count`, on the view before its move.
Reasoning argue(const View& view, const Decision& decision);

}  // namespace minesweeper
