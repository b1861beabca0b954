#pragma once

#include <cstdint>

#include "minesweeper/domain/layout.hpp"

namespace minesweeper {

/// The first square may be a mine; is never one; shows 0.
enum class FirstClick { unprotected, safe, opening };

struct Level {
  Size size;
  int mines = 0;

  friend constexpr bool operator==(const Level&, const Level&) = default;
};

inline constexpr Level beginner{{9, 9}, 10};
inline constexpr Level intermediate{{16, 16}, 40};
inline constexpr Level expert{{16, 30}, 99};

/// All that a deal depends on, but the seed.
struct Setup {
  Level level = beginner;
  FirstClick first_click = FirstClick::unprotected;
  Square start;
};

/// (0,0); or for an opening (3,3) from 16x16 up and (2,2) below, but never past the middle.
Square default_start(Size size, FirstClick rule);

/// The most mines that leave room for the setup's first-click rule.
int most_mines(const Setup& setup);

/// Throws RuleError, with the cause, if no layout meets the setup.
void check(const Setup& setup);

/// A layout drawn uniformly from those that the setup allows. A seed keeps its layout in every release.
/// Throws as `check` does.
Layout deal(const Setup& setup, std::uint64_t seed);

}  // namespace minesweeper
