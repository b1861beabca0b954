#include "play/reading_page.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "play/phrases.hpp"
#include "play/theme.hpp"
#include "play/tiles.hpp"

namespace minesweeper::play {
namespace {

constexpr int article_width = 76;
constexpr int article_top = 2;
constexpr Extent picture_tile{1, 3};

Cell pictured(char symbol, Square square) {
  const std::map<char, Cell> looks{
      {'.', tiles::covered(square)}, {'F', tiles::flag(square)}, {'o', tiles::risk(0)}, {'!', tiles::risk(1)}};
  return looks.contains(symbol) ? looks.at(symbol) : tiles::number(square, symbol - '0');
}

/// Returns the cells that it takes, with a gap on its right.
Rect draw_picture(Canvas& canvas, Point corner, const std::vector<std::string>& picture) {
  if (picture.empty()) {
    return {corner, {}};
  }
  const Size size{static_cast<int>(picture.size()), static_cast<int>(picture.front().size())};
  for (const Square square : squares_of(size)) {
    const Point point{corner.row + square.row, corner.column + square.column * picture_tile.columns};
    tiles::draw(canvas.screen(), {point, picture_tile}, pictured(picture[square.row][square.column], square));
  }
  return {corner, {size.rows, (size.columns + 1) * picture_tile.columns}};
}

/// Returns the row after it.
int draw_section(Canvas& canvas, int row, const Section& section) {
  const int width = std::min(article_width, canvas.extent().columns);
  const Rect picture = draw_picture(canvas, {row, (canvas.extent().columns - width) / 2}, section.picture);
  const int room = width - picture.extent.columns;
  const Rect heading = canvas.write_paragraph({row, picture.right()}, room, section.heading, theme::heading);
  const Rect body = canvas.write_paragraph({heading.bottom(), picture.right()}, room, section.body, theme::plain);
  return std::max(picture.bottom(), body.bottom());
}

}  // namespace

ReadingPage::ReadingPage(Session& session, Article article, PageName back)
    : session_(session), article_(std::move(article)) {
  bind(keys::up, [this] { scroll(-1); });
  bind(keys::down, [this] { scroll(1); });
  bind(keys::page_up, [this] { scroll(-session_.window().rows / 2); });
  bind(std::u32string{keys::page_down, U' '}, [this] { scroll(session_.window().rows / 2); });
  bind(std::u32string{keys::escape, keys::enter, U'?'}, [this, back] { session_.turn_to(back); });
}

void ReadingPage::draw(Canvas& canvas) const {
  draw_sections(canvas, article_top - std::min(scrolled_, overflow()));
  canvas.draw_banner(article_.title, scrolled_ < overflow() ? say::more_below() : Text{});
  canvas.draw_shortcuts({{keys::up, say::scroll_up()},
                         {keys::down, say::scroll_down()},
                         {keys::escape, say::back()},
                         {U'q', say::quit()}});
}

int ReadingPage::draw_sections(Canvas& canvas, int row) const {
  for (const Section& section : article_.sections) {
    row = draw_section(canvas, row, section) + 1;
  }
  return draw_section(canvas, row, {.body = session_.news()});
}

int ReadingPage::overflow() const {
  Canvas trial(session_.window(), session_.language());
  return std::max(0, draw_sections(trial, article_top) + 1 - session_.window().rows);
}

void ReadingPage::scroll(int rows) { scrolled_ = std::clamp(scrolled_ + rows, 0, overflow()); }

}  // namespace minesweeper::play
