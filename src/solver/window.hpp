#pragma once

#include <array>

#include "minesweeper/domain/grid.hpp"
#include "solver/bits.hpp"

/// The 7x7 squares around a centre as one word, a byte a row, so that sets of near squares meet in one instruction:
///
///      0  1  2  3  4  5  6
///      8  9 10 11 12 13 14
///     16 17 18 19 20 21 22
///     24 25 26 27 28 29 30      27 is the centre
///     32 33 34 35 36 37 38
///     40 41 42 43 44 45 46
///     48 49 50 51 52 53 54
namespace minesweeper::window {

inline constexpr int centre = 27;

/// The eight neighbours of a place within two steps of the centre.
constexpr Word ring(int place) { return Word{0x070507} << (place - 9); }

/// Moves a mask of directions, in the order of `Grid::steps`, onto the ring around a place.
constexpr Word unfold(unsigned directions, int place) {
  const Word top = directions & 0x07U;
  const Word sides = (directions & 0x08U) << 5U | (directions & 0x10U) << 6U;
  const Word bottom = (directions & 0xe0U) << 11U;
  return (top | sides | bottom) << (place - 9);
}

/// What to add to the centre's spot to reach a place.
constexpr int step(int place, int stride) { return (place / 8 - 3) * stride + place % 8 - 3; }

}  // namespace minesweeper::window
