#pragma once

#include <chrono>
#include <string>

#include "cli/console.hpp"

namespace minesweeper::cli {

/// Shows the frames of a game: one below another, or with a delay each in the place of the one before.
class Screen {
 public:
  Screen(Console& console, std::chrono::milliseconds delay) : console_(console), delay_(delay) {}

  void show(const std::string& frame);

 private:
  void animate(const std::string& frame);
  [[nodiscard]] int height_of(const std::string& frame) const;

  Console& console_;
  std::chrono::milliseconds delay_;
  /// The lines of the last frame.
  int height_ = 0;
};

/// Where to wrap sentences: at the edge of a terminal, but never past a readable length.
int text_width(const Console& console);

}  // namespace minesweeper::cli
