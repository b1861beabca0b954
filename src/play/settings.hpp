#pragma once

#include <optional>

#include "play/rules.hpp"
#include "play/text.hpp"

namespace minesweeper::play {

struct Settings {
  Level level = beginner;
  bool no_guess = false;
  bool flags_win = false;
  bool animations = true;
  bool sound = false;
  /// Nothing for the locale's.
  std::optional<Language> language{};

  [[nodiscard]] Rules rules() const { return {.level = level, .no_guess = no_guess, .flags_win = flags_win}; }

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace minesweeper::play
