#include "support/terminal/display.hpp"

#include <curses.h>
#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdio>
#include <cwchar>
#include <string>
#include <string_view>

#include "support/io/environment.hpp"

namespace terminal {
namespace {

using io::environment_variable;

bool asks_for_utf8() {
  const std::string names =
      environment_variable("LC_ALL") + environment_variable("LC_CTYPE") + environment_variable("LANG");
  return names.find("UTF-8") != std::string::npos || names.find("utf8") != std::string::npos;
}

// Only the character type, so that numbers and messages stay the same.
bool adopt_locale(const char* name) { return std::setlocale(LC_CTYPE, name) != nullptr; }

/// UTF-8 of no language, by its name in Linux or in macOS.
bool adopt_plain_utf8() { return adopt_locale("C.UTF-8") || adopt_locale("UTF-8"); }

// Over ssh or in a container the user's own locale is often not installed.
bool adopt_utf8_locale() {
  if (adopt_locale("")) {
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  }
  return asks_for_utf8() && adopt_plain_utf8();
}

void expect_a_terminal() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw NoTerminal("standard input and output must be a terminal");
  }
}

void close_curses(SCREEN* curses) {
  // After a kill in the background, the terminal is no longer ours to touch.
  if (!isendwin()) {
    endwin();
  }
  delscreen(curses);
}

auto open_curses() {
  expect_a_terminal();
  std::unique_ptr<SCREEN, void (*)(SCREEN*)> curses(newterm(nullptr, stdout, stdin), close_curses);
  if (!curses || tigetstr("cup") == nullptr) {
    throw NoTerminal("a terminal of type \"" + environment_variable("TERM") +
                     "\" cannot show a full screen; try TERM=xterm");
  }
  return curses;
}

bool start_colours() { return has_colors() && start_color() == OK; }

/// From 16, xterm's palette is a cube of six levels of each colour, and then 24 greys.
int rgb_of(int xterm) {
  constexpr int first_grey = 232;
  constexpr std::array levels{0, 95, 135, 175, 215, 255};
  if (xterm >= first_grey) {
    return 0x010101 * (8 + 10 * (xterm - first_grey));
  }
  const int place = xterm - 16;
  return 0x10000 * levels.at(place / 36) + 0x100 * levels.at(place / 6 % 6) + levels.at(place % 6);
}

/// A direct-colour terminal still takes numbers below 256 for a palette's, so pure blues get a trace of green.
int direct_number(Colour colour) {
  constexpr int first_of_cube = 16;
  if (colour.xterm < first_of_cube) {
    return static_cast<int>(colour.basic);
  }
  const int rgb = rgb_of(colour.xterm);
  return rgb < 256 ? rgb + 256 : rgb;
}

int colour_number(Colour colour) {
  if (COLORS >= 256 * 256 * 256) {
    return direct_number(colour);
  }
  return COLORS >= 256 ? colour.xterm : static_cast<int>(colour.basic);
}

short colour_pair(const Style& style) {
  return static_cast<short>(std::max(0, alloc_pair(colour_number(style.fg), colour_number(style.bg))));
}

attr_t attributes_of(const Style& style) { return (style.bold ? A_BOLD : 0U) | (style.reverse ? A_REVERSE : 0U); }

void use_style(const Style& style, bool colour) {
  attr_set(attributes_of(style), colour ? colour_pair(style) : short{0}, nullptr);
}

// Control characters and wide ones would break out of their cell.
wchar_t showable(char32_t glyph, bool unicode) {
  return static_cast<wchar_t>(unicode && wcwidth(static_cast<wchar_t>(glyph)) == 1 ? glyph : ascii_for(glyph));
}

}  // namespace

Display::Display(DisplayOptions options)
    : unicode_(options.unicode && adopt_utf8_locale()),
      curses_(open_curses()),
      colour_(options.colour && start_colours()) {
  use_default_colors();
  cbreak();
  noecho();
  curs_set(0);
}

void Display::show(const Screen& picture) const {
  for (int row = 0; row < picture.extent().rows; ++row) {
    for (int column = 0; column < picture.extent().columns; ++column) {
      const Cell cell = picture.at({row, column});
      const wchar_t glyph = showable(cell.glyph, unicode_);
      use_style(cell.style, colour_);
      mvaddnwstr(row, column, &glyph, 1);
    }
  }
  refresh();
}

void Display::leave() { endwin(); }

void Display::come_back() { refresh(); }

}  // namespace terminal
