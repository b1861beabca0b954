#pragma once

#include <string>
#include <vector>

#include "play/words/text.hpp"
#include "support/terminal/event.hpp"
#include "support/terminal/screen.hpp"

namespace minesweeper::play {

using terminal::Cell;
using terminal::Extent;
using terminal::Key;
using terminal::Point;
using terminal::Rect;
using terminal::Style;
namespace keys = terminal::keys;

/// A key on show, which can be clicked too.
struct Shortcut {
  Key key = 0;
  Text label{};
};

/// A screen that is being drawn, in one language. A click on it stands for the keys that were put there.
class Canvas {
 public:
  Canvas(Extent extent, Language language) : screen_(extent), language_(language) {}

  [[nodiscard]] terminal::Screen& screen() { return screen_; }
  [[nodiscard]] Extent extent() const { return screen_.extent(); }
  [[nodiscard]] int width_of(const Text& text) const;
  [[nodiscard]] std::vector<std::string> lines_of(const Text& text, int width) const;

  // Each returns where the text went.
  Rect write(Point start, const Text& text, const Style& style);
  Rect write_centred(int row, const Text& text, const Style& style);
  /// So that it ends just before `end`.
  Rect write_before(Point end, const Text& text, const Style& style);
  Rect write_paragraph(Point start, int width, const Text& text, const Style& style);
  /// Each line in the middle of a row, from this one down.
  void write_centred_lines(int row, const std::vector<std::string>& lines, const Style& style);
  /// Fills the tile of a square, with the glyph in its middle.
  void draw_tile(const Rect& tile, const Cell& cell);

  /// The top row.
  void draw_banner(const Text& subject, const Text& aside = {});
  /// The bottom row.
  void draw_shortcuts(const std::vector<Shortcut>& shortcuts);

  void put_keys(const Rect& area, std::u32string keys);
  /// Those put there last, if any.
  [[nodiscard]] std::u32string keys_at(Point point) const;

 private:
  struct Hotspot {
    Rect area;
    std::u32string keys;
  };

  [[nodiscard]] int centred_column(int width) const;
  [[nodiscard]] int width_of_row(const std::vector<Shortcut>& shortcuts) const;
  /// In a narrow window the last keys lose their labels, so that all stay on show.
  [[nodiscard]] std::vector<Shortcut> fitted(std::vector<Shortcut> shortcuts) const;
  /// Returns the column after it.
  int draw_shortcut(Point start, const Shortcut& shortcut);

  terminal::Screen screen_;
  Language language_;
  std::vector<Hotspot> hotspots_;
};

}  // namespace minesweeper::play
