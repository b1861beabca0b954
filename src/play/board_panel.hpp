#pragma once

#include <string>

#include "play/canvas.hpp"
#include "play/scene.hpp"
#include "play/viewport.hpp"

namespace minesweeper::play {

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

  /// The mine counter, the face and the clock. A click on the face is the key `n`.
  void draw_gauges(const Game& game, const std::string& face);
  /// The squares, in a frame with an arrow on each side where there are more.
  void draw_board(const Game& game, const Scene& scene);
  void draw_cursor();
  /// Long words take a few rows from the board rather than be cut short.
  void draw_caption(const Caption& caption);

 private:
  [[nodiscard]] Rect frame() const;
  void draw_frame();
  void draw_arrows(Size board);
  void draw_arrow(bool has_more, Point point, char32_t glyph, Key key);

  Canvas& canvas_;
  const Viewport& viewport_;
};

}  // namespace minesweeper::play
