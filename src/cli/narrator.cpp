#include "cli/narrator.hpp"

#include "cli/options.hpp"
#include "report/json_log.hpp"

namespace minesweeper::cli {
namespace {

constexpr int longest_delay = 60'000;
// From here on a board for each move runs to gigabytes.
constexpr int area_worth_a_warning = 200 * 200;

Show read_show(const Arguments& arguments) {
  arguments.refuse_together("--json", {"--style", "--show", "--delay"}, "JSON draws no boards");
  return arguments
      .choice<Show>("--show",
                    {{"all", Show::all}, {"guesses", Show::guesses}, {"final", Show::final}, {"moves", Show::moves}})
      .value_or(Show::all);
}

std::chrono::milliseconds read_delay(const Arguments& arguments, Console& console) {
  const int delay = arguments.integer("--delay", 0, longest_delay).value_or(0);
  if (delay > 0 && !console.out_is_terminal) {
    complain("--delay has no effect, as the output is not a terminal", console);
    return {};
  }
  return std::chrono::milliseconds(delay);
}

/// A bare list of moves goes to a pipe one a line, for tools such as grep.
int caption_width(Show show, const Console& console) {
  return show == Show::moves && !console.out_is_terminal ? 0 : text_width(console);
}

void warn_of_endless_boards(const Arguments& arguments, Console& console, Size size) {
  if (size.area() >= area_worth_a_warning && !arguments.has("--show")) {
    complain("a board this large after every move makes a vast log; --show final or --show moves is shorter", console);
  }
}

std::unique_ptr<Log> make_log(const Arguments& arguments, Console& console, Size size, FloodRule rule) {
  const Show show = read_show(arguments);
  const Look look = read_look(arguments, console, size);
  if (arguments.has("--json")) {
    return std::make_unique<JsonLog>(rule);
  }
  warn_of_endless_boards(arguments, console, size);
  return std::make_unique<TextLog>(LogOptions{look, show, caption_width(show, console)});
}

}  // namespace

Options look_options() {
  return {{"--style", "STYLE",
           "kata (the bare grid), grid (with row and column numbers) or compact (no lines). Default: grid up to 18 "
           "columns, then compact"},
          color_option()};
}

Look read_look(const Arguments& arguments, const Console& console, Size size) {
  const auto style =
      arguments.choice<Style>("--style", {{"kata", Style::kata}, {"grid", Style::grid}, {"compact", Style::compact}});
  return {style.value_or(default_style(size)), read_color(arguments, console)};
}

Options log_options() {
  Options options = look_options();
  options.insert(options.end(),
                 {{"--show", "BOARDS", "Which boards to draw: all (the default), guesses, final or moves (none)"},
                  {"--delay", "MS", "Animate in place on a terminal, with this pause after each move"},
                  json_option()});
  return options;
}

Narrator::Narrator(const Arguments& arguments, Console& console, Size size, FloodRule rule)
    : console_(console),
      show_(read_show(arguments)),
      log_(make_log(arguments, console, size, rule)),
      screen_(console, read_delay(arguments, console)) {}

void Narrator::start(const Board& board, const Origin& origin) {
  console_.out << log_->heading(board, origin);
  screen_.show(log_->start(board));
}

}  // namespace minesweeper::cli
