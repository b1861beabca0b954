#pragma once

#include <iosfwd>

namespace minesweeper::cli {

/// The streams of one run, and what is at their other ends.
struct Console {
  std::istream& in;
  /// A write that fails throws, so a command need not check.
  std::ostream& out;
  std::ostream& err;
  bool in_is_terminal = false;
  bool out_is_terminal = false;
  bool err_is_terminal = false;
  /// NO_COLOR is set, or the terminal is dumb.
  bool no_color = false;
  /// The size of the terminal, or 0 where it is not known.
  int lines = 0;
  int columns = 0;
};

}  // namespace minesweeper::cli
