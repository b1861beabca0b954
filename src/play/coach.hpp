#pragma once

#include <optional>

#include "minesweeper/solver/odds.hpp"
#include "play/adviser.hpp"

namespace minesweeper::play {

struct Hint {
  Advice advice{};
  /// Until the move is told, only its clues are marked.
  bool is_told = false;
};

/// The help that is on show in one game: a hint, and the risks.
class Coach {
 public:
  [[nodiscard]] const std::optional<Hint>& hint() const { return hint_; }
  [[nodiscard]] const std::optional<Odds>& odds() const { return odds_; }
  /// What goes with the help on show, for a player whose cursor is on this square.
  [[nodiscard]] Text words(const View& view, Square cursor) const;

  /// Marks the clues of the next move; asked again, tells the move. The view has a safe square left.
  void give_hint(const View& view);
  void toggle_risks(const View& view);
  /// Call it after each move.
  void follow(const View& view);

 private:
  void refresh_odds(const View& view);

  std::optional<Hint> hint_;
  bool shows_risks_ = false;
  std::optional<Odds> odds_;
  int odds_open_count_ = 0;
};

}  // namespace minesweeper::play
