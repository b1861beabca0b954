#include "play/widgets/board_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "play/widgets/theme.hpp"
#include "render/decision_text.hpp"

namespace minesweeper::play {
namespace {

constexpr int least_status_width = 27;
constexpr int most_caption_width = 90;

int rows_of(const Text& headline) { return headline.empty() ? 0 : 1; }

/// The same glyph, in black on the colour of the wave.
Cell on_crest(const Cell& cell, Animation::Kind kind) {
  using terminal::BasicColour;
  static constexpr std::array<terminal::Colour, 4> by_kind{
      {{}, {150, BasicColour::green}, {117, BasicColour::cyan}, {208, BasicColour::yellow}}};
  return {cell.glyph, {.fg = theme::black, .bg = by_kind.at(static_cast<std::size_t>(kind))}};
}

double risk_in(const std::optional<Odds>& odds, Square square) { return odds ? odds->risk(square).value_or(0) : 0; }

bool is_in_doubt(double risk) { return risk > 0 && risk < 1; }

/// Two characters, so that a gap parts it from the next and it is not taken for a number. A doubt is never 0 or 100.
Text figure_of(double risk) {
  const long percent = std::min(std::lround(100 * risk), 99L);
  return text_of(percent == 0 ? "<1" : fmt::format("{:02}", percent));
}

}  // namespace

void BoardLayers::mark(const Hint& hint) {
  if (hint.bookmark.has_begun()) {
    mark_move(hint);
  } else {
    marks_.add_clues(hint.clues);
  }
}

void BoardLayers::mark(const Lights& lights) {
  hides_risks_ = true;
  marks_.add(lights);
}

void BoardLayers::mark(const Commentary& commentary) {
  marks_.add_clues(commentary.clues());
  if (const std::optional<RatedGuess>& better = commentary.better) {
    marks_.add({better->square}, better->risk == 0 ? theme::risk(0) : theme::guess);
  }
}

Cell BoardLayers::look_of(Square square) const {
  if (animation_.is_ahead(square)) {
    return before_wave(square);
  }
  return animation_.is_crest(square) ? on_crest(without_wave(square), animation_.kind()) : without_wave(square);
}

std::optional<double> BoardLayers::risk_on_show(Square square) const {
  const double risk = risk_in(odds_, square);
  return is_in_doubt(risk) && look_of(square) == theme::risk(risk) ? std::optional(risk) : std::nullopt;
}

void BoardLayers::mark_move(const Hint& hint) {
  if (is_proved(hint.kind)) {
    marks_.add(hint.squares, theme::risk(0));
    mark(hint.bookmark.passage().lights);
  } else {
    marks_.add(hint.squares, theme::guess);
  }
}

Cell BoardLayers::before_wave(Square square) const {
  if (animation_.kind() == Animation::Kind::drawing_in) {
    return {};
  }
  return animation_.kind() == Animation::Kind::flood ? theme::covered(square) : in_play(square);
}

Cell BoardLayers::without_wave(Square square) const {
  static constexpr std::array by_result{&BoardLayers::in_play, &BoardLayers::after_win, &BoardLayers::after_loss};
  return marks_.look_of(square, (this->*by_result.at(static_cast<std::size_t>(game_.result())))(square));
}

Cell BoardLayers::in_play(Square square) const {
  return game_.view().is_blank(square) ? unopened(square) : plain_look(game_.view(), square);
}

Cell BoardLayers::unopened(Square square) const {
  return odds_ && !hides_risks_ ? theme::risk(odds_->risk(square).value_or(0)) : theme::covered(square);
}

Cell BoardLayers::after_win(Square square) const {
  const Layout& layout = game_.board().layout();
  return layout.has_mine(square) ? theme::flag(square) : theme::number(square, layout.number(square));
}

Cell BoardLayers::after_loss(Square square) const {
  if (game_.board().layout().has_mine(square)) {
    return exposed_mine(square);
  }
  return game_.view().is_flagged(square) ? theme::wrong_flag : in_play(square);
}

Cell BoardLayers::exposed_mine(Square square) const {
  if (game_.board().exploded() == square) {
    return theme::exploded;
  }
  return game_.view().is_flagged(square) ? theme::flag(square) : theme::mine;
}

void BoardPanel::draw_game(const BoardLayers& layers, const std::string& face) {
  const Game& game = layers.game();
  canvas_.draw_banner(title_of(game.record()), origin_of(game.record()));
  draw_status(game.mines_left(), face, clock_of(game.record().time));
  const std::function look_of = [&layers](Square square) { return layers.look_of(square); };
  draw_squares(game.view().size(), look_of);
}

void BoardPanel::draw_squares(Size board, const std::function<Cell(Square)>& look_of) {
  draw_frame();
  draw_vertical_arrows(board.rows);
  draw_horizontal_arrows(board.columns);
  for (const Square square : viewport_.squares()) {
    canvas_.draw_tile(viewport_.tile_of(square), look_of(square));
  }
}

void BoardPanel::draw_figures(const BoardLayers& layers) {
  for (const Square square : viewport_.squares()) {
    draw_figure(layers, square);
  }
}

void BoardPanel::draw_figure(const BoardLayers& layers, Square square) {
  const std::optional<double> risk = layers.risk_on_show(square);
  if (risk && !would_hide_figure(square)) {
    const Rect tile = viewport_.tile_of(square);
    const Style style{.fg = theme::black, .bg = theme::risk(*risk).style.bg};
    canvas_.write({tile.bottom() - 1, tile.middle().column - 1}, figure_of(*risk), style);
  }
}

// The cursor's own risk is written under the board.
bool BoardPanel::would_hide_figure(Square square) const {
  return square == viewport_.cursor() && viewport_.tile_of(square).extent.rows == 1;
}

void BoardPanel::draw_cursor() {
  const Point middle = viewport_.tile_of(viewport_.cursor()).middle();
  canvas_.screen().put({middle.row, middle.column - 1}, {U'[', theme::cursor});
  canvas_.screen().put({middle.row, middle.column + 1}, {U']', theme::cursor});
  // Hints name squares by their row and column. A narrow frame needs its room for an arrow.
  const Text place = padded(text_of(viewport_.cursor()));
  if (2 * canvas_.width_of(place) + 4 < frame().extent.columns) {
    canvas_.write_before({frame().bottom() - 1, frame().right() - 2}, place, theme::faint);
  }
}

void BoardPanel::draw_caption(const Caption& caption) {
  const Extent window = canvas_.extent();
  const auto lines = canvas_.lines_of(caption.words, std::min(window.columns - 2, most_caption_width));
  const int headline_rows = rows_of(caption.headline);
  const int end = window.rows - 1;
  const int highest = std::min(frame().bottom(), end - std::max(headline_rows, (window.rows - 4) / 2));
  const int low_top = std::clamp(end - headline_rows - static_cast<int>(lines.size()), highest, frame().bottom());
  const int top = would_hide_cursor(low_top) ? 1 : low_top;
  canvas_.screen().fill({{top, 0}, {end - low_top, window.columns}}, {});
  if (!caption.headline.empty()) {
    canvas_.write_centred(top, padded(caption.headline), caption.headline_style);
  }
  canvas_.write_centred_lines(top + headline_rows, lines, theme::plain);
}

// The squares that words speak of lie within a few rows of the cursor.
bool BoardPanel::would_hide_cursor(int top) const {
  constexpr int reach = 3;
  const int row = viewport_.tile_of(viewport_.cursor()).middle().row;
  return top < viewport_.area().bottom() && row >= std::max(top - reach, canvas_.extent().rows / 2);
}

Rect BoardPanel::frame() const {
  const Rect area = viewport_.area();
  return {{area.corner.row - 1, area.corner.column - 1}, {area.extent.rows + 2, area.extent.columns + 2}};
}

void BoardPanel::draw_status(int mines_left, const std::string& face, const Text& score) {
  const int window = canvas_.extent().columns;
  const int width = std::min(window, std::max(viewport_.area().extent.columns, least_status_width));
  const Rect row{{frame().corner.row - 1, (window - width) / 2}, {1, width}};
  canvas_.put_keys(canvas_.write_centred(row.corner.row, padded(text_of(face)), theme::face), U"n");
  canvas_.write_before({row.corner.row, row.right()}, padded(score), theme::status);
  canvas_.write(row.corner, padded(text_of("⚑ " + std::to_string(mines_left))), theme::status);
}

void BoardPanel::draw_frame() {
  const Rect edge = frame();
  const std::u32string line(viewport_.area().extent.columns, U'─');
  canvas_.screen().fill(edge, {U'│', theme::faint});
  canvas_.screen().write(edge.corner, U'╭' + line + U'╮', theme::faint);
  canvas_.screen().write({edge.bottom() - 1, edge.corner.column}, U'╰' + line + U'╯', theme::faint);
}

void BoardPanel::draw_vertical_arrows(int board_rows) {
  const Rect edge = frame();
  const int column = edge.corner.column + edge.extent.columns / 2;
  if (viewport_.corner().row > 0) {
    draw_arrow({edge.corner.row, column}, U'▴', U'K');
  }
  if (viewport_.corner().row + viewport_.shown().rows < board_rows) {
    draw_arrow({edge.bottom() - 1, column}, U'▾', U'J');
  }
}

void BoardPanel::draw_horizontal_arrows(int board_columns) {
  const Rect edge = frame();
  if (viewport_.corner().column > 0) {
    draw_arrow({edge.middle().row, edge.corner.column}, U'◂', U'H');
  }
  if (viewport_.corner().column + viewport_.shown().columns < board_columns) {
    draw_arrow({edge.middle().row, edge.right() - 1}, U'▸', U'L');
  }
}

void BoardPanel::draw_arrow(Point point, char32_t glyph, Key key) {
  canvas_.screen().put(point, {glyph, theme::key_cap});
  canvas_.put_keys({point, {1, 1}}, {key});
}

}  // namespace minesweeper::play
