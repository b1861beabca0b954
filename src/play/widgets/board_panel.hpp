#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/model/annotation.hpp"
#include "play/model/game.hpp"
#include "play/model/hints.hpp"
#include "play/widgets/animation.hpp"
#include "play/widgets/canvas.hpp"
#include "play/widgets/marks.hpp"
#include "play/widgets/viewport.hpp"

namespace minesweeper::play {

/// How each square of a game looks. From the bottom up: the board, the risks, the marks, and the animation.
class BoardLayers {
 public:
  // All of these must outlive it.
  BoardLayers(const Game& game, const std::optional<Odds>& odds, const Animation& animation)
      : game_(game), odds_(odds), animation_(animation), marks_(game.view()) {}

  void mark(const Hint& hint);
  void mark(const Commentary& commentary);
  /// This hides the risks, whose signs would be taken for its own.
  void mark(const Lights& lights);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Cell look_of(Square square) const;
  /// That of a square which shows a bar for it.
  [[nodiscard]] std::optional<double> risk_on_show(Square square) const;

 private:
  void mark_move(const Hint& hint);
  [[nodiscard]] Cell before_wave(Square square) const;
  [[nodiscard]] Cell without_wave(Square square) const;
  [[nodiscard]] Cell in_play(Square square) const;
  [[nodiscard]] Cell unopened(Square square) const;
  [[nodiscard]] Cell after_win(Square square) const;
  [[nodiscard]] Cell after_loss(Square square) const;
  [[nodiscard]] Cell exposed_mine(Square square) const;

  const Game& game_;
  const std::optional<Odds>& odds_;
  const Animation& animation_;
  Marks marks_;
  bool hides_risks_ = false;
};

/// What is said under the board.
struct Caption {
  Text headline{};
  Style headline_style{};
  Text words{};
};

/// Draws the parts of a page that shows a board.
class BoardPanel {
 public:
  BoardPanel(Canvas& canvas, const Viewport& viewport) : canvas_(canvas), viewport_(viewport) {}

  /// The banner, the status with the clock, and the squares.
  void draw_game(const BoardLayers& layers, const std::string& face);
  /// The row above the board. A click on the face is the key `n`.
  void draw_status(int mines_left, const std::string& face, const Text& score);
  /// In a frame, with an arrow on each side where there are more.
  void draw_squares(Size board, const std::function<Cell(Square)>& look_of);
  /// Writes each risk as a percentage, if the squares have room: under its bar, or else in its place.
  void draw_figures(const BoardLayers& layers);
  void draw_cursor();
  /// Long words take a few rows from the board rather than be cut short: its last, or its first if the cursor is there.
  void draw_caption(const Caption& caption);

 private:
  [[nodiscard]] Rect frame() const;
  [[nodiscard]] bool would_hide_cursor(int top) const;
  [[nodiscard]] bool would_hide_figure(Square square) const;
  void draw_figure(const BoardLayers& layers, Square square);
  void draw_frame();
  void draw_vertical_arrows(int board_rows);
  void draw_horizontal_arrows(int board_columns);
  void draw_arrow(Point point, char32_t glyph, Key key);

  Canvas& canvas_;
  const Viewport& viewport_;
};

}  // namespace minesweeper::play
