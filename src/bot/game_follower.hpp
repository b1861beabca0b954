#pragma once

#include <optional>

#include "minesweeper/domain/move.hpp"
#include "minesweeper/domain/view.hpp"

namespace minesweeper {

/// Stands between a caller's views and a player, which trusts each to continue the last.
class GameFollower {
 public:
  /// True if the view has the last one's open squares, in their order, and then any new ones. False if the player must
  /// begin again from it: it is the first, or has them in another order. Throws RuleError, and changes nothing, if it
  /// is from another game; and Contradiction if it is one to begin from, and no layout fits it.
  bool follow(const View& view);
  /// The next view will be the first.
  void forget() { last_.reset(); }

 private:
  [[nodiscard]] bool has_begun() const { return last_ && last_->open_count() > 0; }
  [[nodiscard]] bool is_continued_in_order(const View& view) const;
  void check_same_level(const View& view) const;
  void check_same_numbers(const View& view) const;
  void take_new_squares(const View& view);
  void begin_from(const View& view);

  std::optional<View> last_;
};

/// Throws RuleError if every safe square is open.
void refuse_if_cleared(const View& view);

/// A flagged square cannot be opened, so flags in the way are lifted by a move of their own.
Move lifting_flags_first(Move move, const View& view);

}  // namespace minesweeper
