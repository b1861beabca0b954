#pragma once

#include <chrono>
#include <memory>

#include "cli/command.hpp"
#include "cli/screen.hpp"
#include "render/text_log.hpp"

namespace minesweeper::cli {

/// --style and --color.
Options look_options();
Look read_look(const Arguments& arguments, const Console& console, Size size);

/// Those, with --show, --delay and --json.
Options log_options();

/// Prints the log of a game as the options ask.
class Narrator {
 public:
  /// Checks the options, and prints nothing yet.
  Narrator(const Arguments& arguments, Console& console, Size size, FloodRule rule);

  [[nodiscard]] Show show() const { return show_; }
  void start(const Board& board, const Origin& origin);
  void tell(const Board& board, const LoggedTurn& turn) { screen_.show(log_->move(board, turn)); }
  void end(const Board& board) { console_.out << log_->end(board); }

 private:
  Console& console_;
  Show show_;
  std::unique_ptr<Log> log_;
  Screen screen_;
};

}  // namespace minesweeper::cli
