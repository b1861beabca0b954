#include "play/tiles.hpp"

#include <algorithm>
#include <array>

#include "play/theme.hpp"

namespace minesweeper::play::tiles {
namespace {

using terminal::Basic;
using terminal::Colour;
using Shades = std::array<Colour, 2>;

constexpr Shades grass{{{107, Basic::green}, {71, Basic::green}}};
constexpr Shades sand{{{230, Basic::white}, {223, Basic::white}}};
constexpr std::array<Colour, 9> number_inks{{theme::black,
                                             {26, Basic::blue},
                                             {28, Basic::green},
                                             theme::red,
                                             {91, Basic::magenta},
                                             {88, Basic::red},
                                             {30, Basic::blue},
                                             theme::black,
                                             {240, Basic::black}}};

struct RiskBand {
  double below;
  char32_t glyph;
  Colour ink;
  Colour paper;
};

constexpr std::array<RiskBand, 5> risk_bands{{{0.1, U'▁', {28, Basic::black}, {114, Basic::green}},
                                              {0.25, U'▃', {64, Basic::black}, {107, Basic::green}},
                                              {0.5, U'▅', {136, Basic::black}, {221, Basic::yellow}},
                                              {1, U'▇', {166, Basic::red}, {215, Basic::yellow}},
                                              {2, U'!', theme::black, {203, Basic::red}}}};

Colour shade_at(const Shades& shades, Square square) { return shades.at((square.row + square.column) % 2); }

terminal::Point middle_of(const terminal::Rect& tile) {
  return {tile.corner.row + tile.extent.rows / 2, tile.corner.column + (tile.extent.columns - 1) / 2};
}

}  // namespace

Cell covered(Square square) { return {U'·', {.ink = {22, Basic::black}, .paper = shade_at(grass, square)}}; }

Cell flag(Square square) { return {U'⚑', {.ink = {124, Basic::red}, .paper = shade_at(grass, square), .bold = true}}; }

Cell number(Square square, int mines) {
  return {mines == 0 ? U' ' : static_cast<char32_t>(U'0' + mines),
          {.ink = number_inks.at(mines), .paper = shade_at(sand, square), .bold = true}};
}

Cell mine() { return {U'●', {.ink = theme::black, .paper = {174, Basic::yellow}}}; }

Cell exploded() { return {U'✹', {.ink = theme::red, .paper = theme::yellow, .bold = true, .reverse = true}}; }

Cell wrong_flag() { return {U'✗', {.ink = theme::white, .paper = {90, Basic::magenta}, .bold = true}}; }

Cell risk(double chance) {
  if (chance == 0) {
    return {U'✓', {.ink = theme::black, .paper = {117, Basic::cyan}, .bold = true}};
  }
  const RiskBand& band = *std::ranges::upper_bound(risk_bands, chance, {}, &RiskBand::below);
  return {band.glyph, {.ink = band.ink, .paper = band.paper, .bold = chance == 1}};
}

Cell guess() { return {U'?', {.ink = theme::black, .paper = {183, Basic::cyan}, .bold = true}}; }

Cell lit(Cell cell, Colour paper) { return {cell.glyph, {.ink = theme::black, .paper = paper}}; }

void draw(terminal::Screen& screen, const terminal::Rect& tile, const Cell& cell) {
  screen.fill(tile, {U' ', cell.style});
  screen.put(middle_of(tile), cell);
}

void draw_cursor(terminal::Screen& screen, const terminal::Rect& tile) {
  const terminal::Point middle = middle_of(tile);
  const terminal::Style style{.ink = theme::white, .paper = theme::slate, .bold = true};
  screen.put({middle.row, middle.column - 1}, {U'[', style});
  screen.put({middle.row, middle.column + 1}, {U']', style});
}

}  // namespace minesweeper::play::tiles
