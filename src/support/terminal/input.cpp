#include "support/terminal/input.hpp"

#include <curses.h>

#include <map>
#include <optional>
#include <sstream>
#include <string_view>

namespace terminal {
namespace {

// ncurses turns the mouse on and off, but its reports are read here: of those that arrive together, as they do over a
// slow line, ncurses keeps only the last eight. These key codes announce a report's two forms.
constexpr int decimal_report = KEY_MAX + 1000;
constexpr int byte_report = decimal_report + 1;
constexpr int report_timeout_ms = 100;
constexpr int escape_delay_ms = 50;

/// The older form's button for any release.
constexpr int released = 3;

struct MouseReport {
  int button = -1;
  /// From 1.
  int column = 0;
  int row = 0;
};

/// The rest of a report may still be on its way.
int next_byte() {
  timeout(report_timeout_ms);
  const int byte = getch();
  timeout(0);
  return byte;
}

/// Copies digits and semicolons, and returns the byte after them.
int read_fields(std::ostream& fields) {
  int byte = next_byte();
  for (; std::string_view("0123456789;").find(static_cast<char>(byte)) != std::string_view::npos; byte = next_byte()) {
    fields << static_cast<char>(byte);
  }
  return byte;
}

/// `BUTTON;COLUMN;ROW`, and then `M` for down or `m` for up.
MouseReport read_decimal_report() {
  std::stringstream fields;
  const int byte = read_fields(fields);
  MouseReport report;
  char separator = 0;
  fields >> report.button >> separator >> report.column >> separator >> report.row;
  if (byte == 'm') {
    return {released, report.column, report.row};
  }
  return byte == 'M' ? report : MouseReport{};
}

/// The older form: three bytes, each 32 more than its number.
MouseReport read_byte_report() { return {next_byte() - 32, next_byte() - 32, next_byte() - 32}; }

std::optional<Event> mouse_event_of(const MouseReport& report) {
  static const std::map<unsigned, Button> buttons{
      {0, Button::left}, {1, Button::middle}, {2, Button::right}, {64, Button::wheel_up}, {65, Button::wheel_down}};
  constexpr unsigned shift_alt_control = 4U | 8U | 16U;
  const unsigned button = static_cast<unsigned>(report.button) & ~shift_alt_control;
  const Point point{report.row - 1, report.column - 1};
  if (button == released) {
    return Release{point};
  }
  return buttons.contains(button) ? std::optional<Event>(Click{buttons.at(button), point}) : std::nullopt;
}

std::optional<Event> named_key(int code) {
  static const std::map<int, Key> named{
      {KEY_UP, keys::up},         {KEY_DOWN, keys::down},          {KEY_LEFT, keys::left}, {KEY_RIGHT, keys::right},
      {KEY_PPAGE, keys::page_up}, {KEY_NPAGE, keys::page_down},    {KEY_HOME, keys::home}, {KEY_END, keys::end},
      {KEY_ENTER, keys::enter},   {KEY_BACKSPACE, keys::backspace}};
  return named.contains(code) ? std::optional<Event>(named.at(code)) : std::nullopt;
}

std::optional<Event> mouse_event_or_named_key(int code) {
  if (code == decimal_report) {
    return mouse_event_of(read_decimal_report());
  }
  return code == byte_report ? mouse_event_of(read_byte_report()) : named_key(code);
}

/// `kind` and `code` are what get_wch gave. Nothing for a key that has no use here.
std::optional<Event> event_of(int kind, int code) {
  if (kind != KEY_CODE_YES) {
    return static_cast<Key>(code);
  }
  return code == KEY_RESIZE ? Resize{window_extent()} : mouse_event_or_named_key(code);
}

}  // namespace

void listen_to_input() {
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(escape_delay_ms);
  mousemask(ALL_MOUSE_EVENTS, nullptr);
  define_key(nullptr, KEY_MOUSE);
  define_key("\x1b[<", decimal_report);
  define_key("\x1b[M", byte_report);
}

std::vector<Event> read_input() {
  std::vector<Event> events;
  wint_t code = 0;
  for (int kind = get_wch(&code); kind != ERR; kind = get_wch(&code)) {
    if (const std::optional<Event> event = event_of(kind, static_cast<int>(code))) {
      events.push_back(*event);
    }
  }
  return events;
}

Extent window_extent() { return {getmaxy(stdscr), getmaxx(stdscr)}; }

}  // namespace terminal
