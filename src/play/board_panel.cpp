#include "play/board_panel.hpp"

#include <algorithm>
#include <utility>

#include "play/theme.hpp"
#include "play/tiles.hpp"

namespace minesweeper::play {
namespace {

constexpr int least_gauges_width = 27;
constexpr int most_caption_width = 90;

}  // namespace

void BoardPanel::draw_gauges(const Game& game, const std::string& face) {
  const int window = canvas_.extent().columns;
  const int width = std::min(window, std::max(viewport_.area().extent.columns, least_gauges_width));
  const Rect row{{frame().corner.row - 1, (window - width) / 2}, {1, width}};
  canvas_.put_keys(canvas_.write_centred(row.corner.row, padded(text_of(face)), theme::face), U"n");
  canvas_.write_before({row.corner.row, row.right()}, padded(clock_of(game.record().time)), theme::gauge);
  canvas_.write(row.corner, padded(text_of("⚑ " + std::to_string(game.mines_left()))), theme::gauge);
}

void BoardPanel::draw_board(const Game& game, const Scene& scene) {
  draw_frame();
  draw_arrows(game.view().size());
  for (const Square square : viewport_.squares()) {
    tiles::draw(canvas_.screen(), viewport_.tile_of(square), scene.look_of(square));
  }
}

void BoardPanel::draw_cursor() {
  tiles::draw_cursor(canvas_.screen(), viewport_.tile_of(viewport_.cursor()));
  // Hints name squares by their row and column. A narrow frame needs its room for an arrow.
  const Text place = padded(text_of(viewport_.cursor()));
  if (2 * canvas_.width_of(place) + 4 < frame().extent.columns) {
    canvas_.write_before({frame().bottom() - 1, frame().right() - 2}, place, theme::faint);
  }
}

void BoardPanel::draw_caption(const Caption& caption) {
  const Extent window = canvas_.extent();
  const int width = std::min(window.columns - 2, most_caption_width);
  std::vector<std::u32string> lines = canvas_.lines_of(caption.words, width);
  const int headlines = static_cast<int>(!caption.headline.empty());
  const int end = window.rows - 1;
  const int highest = std::min(frame().bottom(), end - std::max(headlines, (window.rows - 4) / 2));
  int row = std::clamp(end - headlines - static_cast<int>(lines.size()), highest, frame().bottom());
  const Rect block{{row, 0}, {end - row, window.columns}};
  canvas_.screen().fill(block, {});
  if (headlines > 0) {
    canvas_.write_centred(row++, padded(caption.headline), caption.headline_style);
  }
  for (const std::u32string& line : lines) {
    canvas_.write_centred(row++, line, theme::plain);
  }
}

Rect BoardPanel::frame() const {
  const Rect area = viewport_.area();
  return {{area.corner.row - 1, area.corner.column - 1}, {area.extent.rows + 2, area.extent.columns + 2}};
}

void BoardPanel::draw_frame() {
  const Rect edge = frame();
  const std::u32string line(viewport_.area().extent.columns, U'─');
  canvas_.screen().fill(edge, {U'│', theme::faint});
  canvas_.screen().write(edge.corner, U'╭' + line + U'╮', theme::faint);
  canvas_.screen().write({edge.bottom() - 1, edge.corner.column}, U'╰' + line + U'╯', theme::faint);
}

void BoardPanel::draw_arrows(Size board) {
  const Rect edge = frame();
  const Point middle{edge.corner.row + edge.extent.rows / 2, edge.corner.column + edge.extent.columns / 2};
  const Square first = viewport_.corner();
  const Size shown = viewport_.shown();
  draw_arrow(first.row > 0, {edge.corner.row, middle.column}, U'▴', U'K');
  draw_arrow(first.row + shown.rows < board.rows, {edge.bottom() - 1, middle.column}, U'▾', U'J');
  draw_arrow(first.column > 0, {middle.row, edge.corner.column}, U'◂', U'H');
  draw_arrow(first.column + shown.columns < board.columns, {middle.row, edge.right() - 1}, U'▸', U'L');
}

void BoardPanel::draw_arrow(bool has_more, Point point, char32_t glyph, Key key) {
  if (has_more) {
    canvas_.screen().put(point, {glyph, theme::key_cap});
    canvas_.put_keys({point, {1, 1}}, {key});
  }
}

}  // namespace minesweeper::play
