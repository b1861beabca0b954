#pragma once

#include <chrono>
#include <variant>

#include "support/terminal/screen.hpp"

namespace terminal {

using Millis = std::chrono::milliseconds;

/// The character that was typed, or one of `keys`.
using Key = char32_t;

namespace keys {

inline constexpr Key enter = U'\n';
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;
// Keys that type no character are numbered past the end of Unicode.
inline constexpr Key up = 0x110000;
inline constexpr Key down = up + 1;
inline constexpr Key left = up + 2;
inline constexpr Key right = up + 3;
inline constexpr Key page_up = up + 4;
inline constexpr Key page_down = up + 5;
inline constexpr Key home = up + 6;
inline constexpr Key end = up + 7;
/// No terminal sends a key from this one up, so a program may give them meanings of its own.
inline constexpr Key first_spare = 0x120000;

}  // namespace keys

enum class Button { left, middle, right, wheel_up, wheel_down };

/// A mouse button went down.
struct Click {
  Button button = Button::left;
  Point point{};

  friend constexpr bool operator==(const Click&, const Click&) = default;
};

/// A mouse button came up. Older terminals do not say which, and some send no releases at all.
struct Release {
  Point point{};

  friend constexpr bool operator==(const Release&, const Release&) = default;
};

struct Resize {
  Extent extent{};

  friend constexpr bool operator==(const Resize&, const Resize&) = default;
};

/// Time has passed since the last tick. The time for which Ctrl-Z suspends the program is left out.
struct Tick {
  Millis passed{};

  friend constexpr bool operator==(const Tick&, const Tick&) = default;
};

using Event = std::variant<Key, Click, Release, Resize, Tick>;

}  // namespace terminal
