#pragma once

#include <optional>
#include <span>
#include <vector>

#include "minesweeper/domain/flood_reveal.hpp"
#include "minesweeper/domain/layout.hpp"
#include "minesweeper/domain/move.hpp"
#include "minesweeper/domain/view.hpp"

namespace minesweeper {

enum class Result { unfinished, won, lost };

/// A game: the hidden layout, what the player sees of it, and the rules that lead from one to the other.
class Board {
 public:
  explicit Board(Layout layout, FloodRule rule = FloodRule::lifts_flags);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Size size() const { return layout_.size(); }
  [[nodiscard]] Result result() const { return result_; }
  [[nodiscard]] bool is_over() const { return result_ != Result::unfinished; }
  /// The mine that was stepped on.
  [[nodiscard]] std::optional<Square> exploded() const { return exploded_; }

  /// Plays a move and returns the safe squares that it uncovered. What cannot be done changes nothing: opening an
  /// open or flagged square, flagging an open one, a chord without its flags, anything after the end.
  /// Throws RuleError, before any change, if a square is off the board.
  std::vector<Opened> apply(const Move& move);
  /// The opening that `apply` is built on, for callers that play millions of games. It passes over a spot of the
  /// margin, and throws RuleError at one beyond it.
  void open(std::span<const Spot> spots);
  /// What a chord on this square would open: nothing unless it is an open number with as many flags around it.
  [[nodiscard]] std::vector<Square> chord_targets(Square square) const;

 private:
  void act(Action action, Square square);
  void open_square(Square square);
  void flag(Square square);
  void unflag(Square square);
  void chord(Square square);
  void step_on(Spot spot);
  [[nodiscard]] bool can_open(Spot spot) const { return !is_over() && view_.is_blank(spot); }
  [[nodiscard]] bool is_satisfied(Square square) const;

  Layout layout_;
  View view_;
  FloodRule rule_;
  Result result_ = Result::unfinished;
  std::optional<Square> exploded_;
};

}  // namespace minesweeper
