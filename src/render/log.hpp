#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "minesweeper/bot/bot.hpp"
#include "minesweeper/domain/board.hpp"
#include "minesweeper/domain/deal.hpp"

namespace minesweeper {

/// Where a game comes from: what it takes to play it again.
struct Origin {
  FirstClick first_click = FirstClick::unprotected;
  /// Nothing for a layout from a file...
  std::optional<std::uint64_t> seed{};
  /// ...which has this name, made printable.
  std::string file{};
  /// Nothing unless the bot plays.
  std::optional<Strength> strength{};
};

/// "9 rows, 9 columns, 10 mines; first click safe; seed 42; strength strong"
std::string describe(const Layout& layout, const Origin& origin);

/// Why a move on one square would change nothing; empty if it would change something.
std::string why_idle(const Board& board, const Move& move);

/// A move that has been played.
struct LoggedTurn {
  Move move;
  /// The bot's reason. A command file gives none.
  std::optional<Reason> reason{};
  /// The reason in words, or else why the move did nothing.
  std::string remark{};
  bool is_guess = false;
  std::vector<Opened> opened{};
};

/// Each plays a move on the board.
LoggedTurn take_turn(Board& board, const Decision& decision);
/// The move is on one square.
LoggedTurn take_turn(Board& board, const Move& move);

/// Tells one game, piece by piece. Each piece is whole lines, and `board` is as the game then stands.
class Log {
 public:
  Log() = default;
  Log(const Log&) = delete;
  Log(Log&&) = delete;
  Log& operator=(const Log&) = delete;
  Log& operator=(Log&&) = delete;
  virtual ~Log() = default;

  /// What stays on the screen while an animation replaces the pieces that follow.
  virtual std::string heading(const Board& board, const Origin& origin) = 0;
  virtual std::string start(const Board& board) = 0;
  virtual std::string move(const Board& board, const LoggedTurn& turn) = 0;
  virtual std::string end(const Board& board) = 0;
};

}  // namespace minesweeper
