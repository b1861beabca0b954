#include "minesweeper/render/picture.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "domain/moved_from.hpp"
#include "render/ansi.hpp"
#include "render/decision_text.hpp"
#include "render/symbols.hpp"

namespace minesweeper {
namespace {

constexpr int widest_grid = 18;

enum class Mark : std::uint8_t { none, clue, changed };

/// A colour for each symbol; reverse video for what changed, and an underline for a clue.
std::string ansi_style_of(char symbol, Mark mark) {
  static constexpr std::string_view symbols = "12345678*xX_ ";
  static constexpr std::array<std::string_view, 13> colors{"94", "32",   "91",   "35", "33", "36", "1",
                                                           "1",  "1;31", "1;31", "31", "2",  "2"};
  static constexpr std::array<std::string_view, 3> emphasis{"", ";1;4", ";22;7"};
  return std::string(colors.at(symbols.find(symbol))).append(emphasis.at(static_cast<std::size_t>(mark)));
}

std::string_view brackets_for(Mark mark) {
  static constexpr std::array<std::string_view, 3> brackets{"  ", "()", "[]"};
  return brackets.at(static_cast<std::size_t>(mark));
}

/// The kata's own pictures have no brackets, and no proofs either.
bool marks_changes(Look look) { return look.color || look.style != Style::kata; }

int digits_of(int number) { return static_cast<int>(std::to_string(number).size()); }

std::string without_trailing_spaces(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

/// The styles `kata` and `grid` are ruled, with lines between the squares; `compact` is not.
class Painter {
 public:
  Painter(SymbolRows symbols, Look look, const Marks& marks)
      : symbols_(std::move(symbols)),
        size_{static_cast<int>(symbols_.size()), static_cast<int>(symbols_.front().size())},
        look_(look),
        marks_(size_.area()) {
    mark_all(marks.clues, Mark::clue);
    mark_all(marks.changed, marks_changes(look) ? Mark::changed : Mark::none);
  }

  [[nodiscard]] std::string picture() const { return look_.style == Style::compact ? compact() : ruled(); }

 private:
  void mark_all(const std::vector<Square>& squares, Mark mark) {
    const Grid grid(size_);
    for (const Square square : squares) {
      static_cast<void>(grid.checked_spot(square));  // Throws for a square off the board.
      marks_[square.row * size_.columns + square.column] = mark;
    }
  }

  [[nodiscard]] char symbol(Square square) const { return symbols_[square.row][square.column]; }
  [[nodiscard]] Mark mark(Square square) const { return marks_[square.row * size_.columns + square.column]; }
  [[nodiscard]] bool has_numbers() const { return look_.style != Style::kata; }
  [[nodiscard]] std::string faint(std::string_view text) const { return ansi::styled(text, ansi::faint, look_.color); }

  [[nodiscard]] std::string margin(const std::string& label) const {
    return has_numbers() ? fmt::format("{:>{}} ", label, digits_of(size_.rows - 1)) : "";
  }

  [[nodiscard]] std::string colored(Square square, std::string_view text) const {
    return look_.color ? ansi::styled(text, ansi_style_of(symbol(square), mark(square)), true) : std::string(text);
  }

  [[nodiscard]] std::string ruled() const {
    std::string rule = margin("") + '+';
    for (int column = 0; column < size_.columns; ++column) {
      rule += "---+";
    }
    rule = faint(rule) + '\n';
    std::string text = ruled_heading() + rule;
    for (int row = 0; row < size_.rows; ++row) {
      text += ruled_row(row) + rule;
    }
    return text;
  }

  [[nodiscard]] std::string ruled_heading() const {
    std::string line = margin("");
    for (int column = 0; column < size_.columns; ++column) {
      line += fmt::format("{:>3} ", column);
    }
    return has_numbers() ? without_trailing_spaces(line) + '\n' : "";
  }

  [[nodiscard]] std::string ruled_row(int row) const {
    std::string line = margin(std::to_string(row)) + faint("|");
    for (int column = 0; column < size_.columns; ++column) {
      line += ruled_cell({row, column}) + faint("|");
    }
    return line + '\n';
  }

  [[nodiscard]] std::string ruled_cell(Square square) const {
    const std::string_view pair = brackets_for(bracketed_mark(square));
    return colored(square, std::string{pair[0], symbol(square), pair[1]});
  }

  [[nodiscard]] std::string compact() const {
    std::string text;
    for (int place = digits_of(size_.columns - 1) - 1; place >= 0; --place) {
      text += compact_heading(place);
    }
    for (int row = 0; row < size_.rows; ++row) {
      text += compact_row(row);
    }
    return text;
  }

  /// Column numbers are written downwards, a line for each decimal place.
  [[nodiscard]] std::string compact_heading(int place) const {
    std::string line = margin("");
    for (int column = 0; column < size_.columns; ++column) {
      line += {' ', fmt::format("{:>3}", column).at(2 - place)};
    }
    return faint(line) + '\n';
  }

  [[nodiscard]] std::string compact_row(int row) const {
    std::string line = faint(margin(std::to_string(row)));
    for (int column = 0; column < size_.columns; ++column) {
      line += gap_before({row, column}) + compact_cell({row, column});
    }
    return without_trailing_spaces(line + gap_before({row, size_.columns})) + '\n';
  }

  [[nodiscard]] std::string compact_cell(Square square) const {
    return colored(square, std::string(1, symbol(square) == ' ' ? '.' : symbol(square)));
  }

  /// A run of squares with one mark shares a pair of brackets, which stand in the gaps at its ends. Where two runs
  /// meet, the clues get the gap.
  [[nodiscard]] char gap_before(Square square) const {
    const Mark left = bracketed_mark({square.row, square.column - 1});
    const Mark right = bracketed_mark(square);
    if (left == right) {
      return ' ';
    }
    return has_the_gap(left, right) ? brackets_for(left)[1] : brackets_for(right)[0];
  }

  static bool has_the_gap(Mark mark, Mark rival) { return mark == Mark::clue || rival == Mark::none; }

  /// Colour needs no brackets.
  [[nodiscard]] Mark bracketed_mark(Square square) const {
    return size_.contains(square) && !look_.color ? mark(square) : Mark::none;
  }

  SymbolRows symbols_;
  Size size_;
  Look look_;
  std::vector<Mark> marks_;
};

std::string sample_of(Mark mark, Look look) {
  const std::string_view pair = brackets_for(mark);
  return look.color ? ansi::styled(" 1 ", ansi_style_of('1', mark), true) : std::string{pair[0], ' ', pair[1]};
}

Text legend_of_marks(Look look) {
  static constexpr Phrase changed{"{0} changed by the move", "{0} cambió con la jugada"};
  static constexpr Phrase proving{"{0} a number that proves it", "{0} un número que la demuestra"};
  static constexpr Phrase proving_alone{"{0} a number that proves the move", "{0} un número que demuestra la jugada"};
  const std::string clue = sample_of(Mark::clue, look);
  return marks_changes(look) ? joined({changed(sample_of(Mark::changed, look)), proving(clue)}, "   ")
                             : proving_alone(clue);
}

}  // namespace

Style default_style(Size size) { return size.columns <= widest_grid ? Style::grid : Style::compact; }

std::string draw(const View& view, Look look, const Marks& marks) {
  refuse_if_moved_from(view.grid());
  return Painter(symbols_of(view), look, marks).picture();
}

std::string draw(const Board& board, Look look, const Marks& marks) {
  refuse_if_moved_from(board.view().grid());
  return Painter(symbols_of(board), look, marks).picture();
}

Text legend_text(Look look) {
  static constexpr Phrase symbols{
      "{0} covered   _ open, no mine near   1-8 mines near\n"
      "* flag   x the mine stepped on   X another mine, after a loss\n{1}\n",
      "{0} tapada   _ abierta, sin minas cerca   1-8 minas cerca\n"
      "* bandera   x la mina pisada   X otra mina, tras perder\n{1}\n"};
  return symbols(look.style == Style::compact ? text_of(".") : Text{"(space)", "(espacio)"}, legend_of_marks(look));
}

std::string legend(Look look) { return legend_text(look).english; }

}  // namespace minesweeper
