#pragma once

#include <memory>
#include <stdexcept>

#include "support/terminal/screen.hpp"

struct screen;  // ncurses' own

namespace terminal {

/// Standard input and output are not a terminal that can show a full screen.
class NoTerminal : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// What the user allows. The terminal and the locale may allow less.
struct DisplayOptions {
  bool colour = true;
  bool unicode = true;
};

/// The terminal in full-screen mode, for as long as this lives.
class Display {
 public:
  /// Throws NoTerminal.
  explicit Display(DisplayOptions options);

  void show(const Screen& picture) const;
  /// Gives the terminal back to the shell for a while.
  static void leave();
  static void come_back();

 private:
  bool unicode_;
  std::unique_ptr<::screen, void (*)(::screen*)> curses_;
  bool colour_;
};

}  // namespace terminal
