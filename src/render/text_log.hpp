#pragma once

#include <array>
#include <set>
#include <string>

#include "minesweeper/render/picture.hpp"
#include "render/log.hpp"

namespace minesweeper {

/// Which boards a log draws: all; those after a guess, and the last; only the last; none.
enum class Show { all, guesses, final, moves };

struct LogOptions {
  Look look{};
  Show show = Show::all;
  /// Where sentences are wrapped.
  int width = 0;
};

/// The log for people: a caption for each move, and the board after it.
class TextLog : public Log {
 public:
  explicit TextLog(LogOptions options) : options_(options) {}

  std::string heading(const Board& board, const Origin& origin) override;
  std::string start(const Board& board) override;
  std::string move(const Board& board, const LoggedTurn& turn) override;
  std::string end(const Board& board) override;

 private:
  [[nodiscard]] bool draws(const LoggedTurn& turn) const;
  [[nodiscard]] std::string caption(const LoggedTurn& turn, const std::string& effect) const;
  std::string effect_of(const Board& board, const LoggedTurn& turn);
  std::string lesson_of(const LoggedTurn& turn);
  std::string flood_text(const LoggedTurn& turn);
  [[nodiscard]] std::string summary(const Board& board) const;
  [[nodiscard]] std::string reasons_text() const;

  LogOptions options_;
  int moves_ = 0;
  std::array<int, 5> moves_by_kind_{};
  bool has_explained_floods_ = false;
  std::set<std::string> lessons_given_;
  /// Whether the board as it stands is the last thing told.
  bool is_drawn_ = false;
};

}  // namespace minesweeper
