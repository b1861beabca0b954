#include "play/widgets/canvas.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "play/widgets/theme.hpp"
#include "play/words/phrases.hpp"
#include "support/io/encoding.hpp"
#include "support/text/wrap.hpp"

namespace minesweeper::play {
namespace {

Text key_cap_of(Key key) {
  static const std::map<Key, Text> names{{keys::escape, text_of("Esc")}, {keys::enter, {"Enter", "Intro"}},
                                         {keys::up, text_of("↑")},       {keys::down, text_of("↓")},
                                         {keys::left, text_of("←")},     {keys::right, text_of("→")}};
  return padded(names.contains(key) ? names.at(key) : text_of(io::to_utf8(key)));
}

Text label_of(const Shortcut& shortcut) { return shortcut.label.empty() ? Text{} : padded(shortcut.label); }

}  // namespace

int Canvas::width_of(const Text& text) const { return text::length_of(text.in(language_)); }

std::vector<std::string> Canvas::lines_of(const Text& text, int width) const {
  return text::wrap(text.in(language_), width);
}

Rect Canvas::write(Point start, const Text& text, const Style& style) {
  screen_.write(start, io::code_points(text.in(language_)), style);
  return {start, {1, width_of(text)}};
}

Rect Canvas::write_centred(int row, const Text& text, const Style& style) {
  return write({row, centred_column(width_of(text))}, text, style);
}

Rect Canvas::write_before(Point end, const Text& text, const Style& style) {
  return write({end.row, end.column - width_of(text)}, text, style);
}

Rect Canvas::write_paragraph(Point start, int width, const Text& text, const Style& style) {
  Rect area{start, {0, width}};
  for (const std::string& line : lines_of(text, width)) {
    write({area.bottom(), start.column}, text_of(line), style);
    ++area.extent.rows;
  }
  return area;
}

void Canvas::write_centred_lines(int row, const std::vector<std::string>& lines, const Style& style) {
  for (const std::string& line : lines) {
    write_centred(row++, text_of(line), style);
  }
}

void Canvas::draw_tile(const Rect& tile, const Cell& cell) {
  screen_.fill(tile, {U' ', cell.style});
  screen_.put(tile.middle(), cell);
}

// Drawn from the least needed to the most, as in a narrow window each covers the one before.
void Canvas::draw_banner(const Text& subject, const Text& aside) {
  screen_.fill({{}, {1, extent().columns}}, {U' ', theme::banner});
  const Rect title = write({}, padded(say::title()), theme::banner_title);
  write({0, title.right()}, padded(subject), theme::banner);
  write_before({0, extent().columns}, padded(aside), theme::banner);
  put_keys({{}, {1, extent().columns}}, {});
}

void Canvas::draw_shortcuts(const std::vector<Shortcut>& shortcuts) {
  const Rect bar{{extent().rows - 1, 0}, {1, extent().columns}};
  screen_.fill(bar, {});
  put_keys(bar, {});
  const std::vector<Shortcut> shown = fitted(shortcuts);
  Point next{bar.corner.row, centred_column(width_of_row(shown))};
  for (const Shortcut& shortcut : shown) {
    next.column = draw_shortcut(next, shortcut) + 1;
  }
}

void Canvas::put_keys(const Rect& area, std::u32string keys) { hotspots_.push_back({area, std::move(keys)}); }

std::u32string Canvas::keys_at(Point point) const {
  const auto found = std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                                  [&](const Hotspot& hotspot) { return hotspot.area.contains(point); });
  return found == hotspots_.rend() ? std::u32string() : found->keys;
}

int Canvas::centred_column(int width) const { return std::max(0, (extent().columns - width) / 2); }

int Canvas::width_of_row(const std::vector<Shortcut>& shortcuts) const {
  int width = -2;
  for (const Shortcut& shortcut : shortcuts) {
    width += width_of(key_cap_of(shortcut.key)) + width_of(label_of(shortcut)) + 1;
  }
  return width;
}

std::vector<Shortcut> Canvas::fitted(std::vector<Shortcut> shortcuts) const {
  for (auto last = shortcuts.rbegin(); last != shortcuts.rend() && width_of_row(shortcuts) > extent().columns; ++last) {
    last->label = {};
  }
  return shortcuts;
}

int Canvas::draw_shortcut(Point start, const Shortcut& shortcut) {
  const Rect cap = write(start, key_cap_of(shortcut.key), theme::key_cap);
  const int end = write({start.row, cap.right()}, label_of(shortcut), theme::plain).right();
  put_keys({start, {1, end - start.column}}, {shortcut.key});
  return end;
}

}  // namespace minesweeper::play
