#pragma once

#include <map>
#include <vector>

#include "minesweeper/domain/view.hpp"
#include "play/widgets/theme.hpp"
#include "render/walkthrough.hpp"

namespace minesweeper::play {

/// A number, a flag or a covered square.
inline terminal::Cell plain_look(const View& view, Square square) {
  if (view.is_open(square)) {
    return theme::number(square, view.number(square));
  }
  return view.is_flagged(square) ? theme::flag(square) : theme::covered(square);
}

/// The squares of a view that are lit. A later mark covers an earlier one.
class Marks {
 public:
  /// The view must outlive it.
  explicit Marks(const View& view) : view_(view) {}

  void add(const std::vector<Square>& squares, const terminal::Cell& look) {
    for (const Square square : squares) {
      looks_[square] = look;
    }
  }

  void add_clues(const std::vector<Square>& clues) {
    for (const Square clue : clues) {
      looks_[clue] = {static_cast<char32_t>(U'0' + view_.number(clue)), theme::clue};
    }
  }

  void add(const Lights& lights) {
    add_clues(lights.clues);
    add(lights.undecided, theme::guess);
    add(lights.safe, theme::risk(0));
    add(lights.mines, theme::risk(1));
  }

  [[nodiscard]] terminal::Cell look_of(Square square, const terminal::Cell& unmarked) const {
    return looks_.contains(square) ? looks_.at(square) : unmarked;
  }

 private:
  const View& view_;
  std::map<Square, terminal::Cell> looks_;
};

}  // namespace minesweeper::play
