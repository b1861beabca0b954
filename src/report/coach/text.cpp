#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "render/ansi.hpp"
#include "render/symbols.hpp"
#include "report/coach/coach_report.hpp"
#include "report/coach/lesson.hpp"
#include "report/coach/phrases.hpp"
#include "report/coach/sections.hpp"
#include "support/text/wrap.hpp"

namespace minesweeper::coaching {
namespace {

std::string trimmed_line(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

/// Numbers of three digits would run together, so every other one is left out.
std::string column_label(int column) { return column < 99 || column % 2 == 1 ? std::to_string(column) : ""; }

/// Part of a position, with the rows and columns numbered as on the whole board.
class ExamplePicture {
 public:
  ExamplePicture(const Moment& moment, bool color) : moment_(moment), viewport_(viewport_of(moment)), color_(color) {}

  [[nodiscard]] std::string text() const {
    std::string text = heading();
    for (int row = viewport_.corner.row; row <= viewport_.last().row; ++row) {
      text += line(row);
    }
    return text;
  }

 private:
  [[nodiscard]] std::string heading() const {
    std::string line(7, ' ');
    for (int column = viewport_.corner.column; column <= viewport_.last().column; ++column) {
      line += fmt::format("{:>3}", column_label(column));
    }
    return ansi::styled(line, ansi::faint, color_) + '\n';
  }

  [[nodiscard]] std::string line(int row) const {
    std::string line = ansi::styled(fmt::format("{:>7} ", row), ansi::faint, color_);
    for (int column = viewport_.corner.column; column <= viewport_.last().column; ++column) {
      line += cell({row, column});
    }
    return trimmed_line(line);
  }

  [[nodiscard]] std::string cell(Square square) const {
    static constexpr std::array<std::string_view, 4> brackets{"  ", "()", "[]", "<>"};
    static constexpr std::array<std::string_view, 4> styles{"", ansi::yellow, ansi::green, ansi::red};
    const auto highlight = static_cast<std::size_t>(highlight_at(moment_, square));
    const char symbol = moment_.position.is_blank(square) ? '.' : symbol_at(moment_.position, square);
    const std::string cell{brackets.at(highlight)[0], symbol, brackets.at(highlight)[1]};
    return ansi::styled(cell, styles.at(highlight), color_ && highlight > 0);
  }

  const Moment& moment_;
  risk_map::Viewport viewport_;
  bool color_;
};

class TextWriter {
 public:
  TextWriter(const CoachReport& report, const CoachLook& look)
      : report_(report), look_(look), typesetter_{look.language, look.width} {}

  [[nodiscard]] std::string text() const {
    std::string text = section(opening_section(report_));
    for (const auto part : {levels_section, trend_section, mistakes_section, patterns_section, limits_section}) {
      text += further_section(part(report_));
    }
    return text + '\n' + practice_section();
  }

 private:
  [[nodiscard]] std::string heading(const Text& title) const {
    return ansi::styled(title.in(look_.language), ansi::bold, look_.color) + '\n';
  }

  [[nodiscard]] std::string further_section(const Section& part) const {
    return part.empty() ? "" : '\n' + section(part);
  }

  [[nodiscard]] std::string section(const Section& part) const {
    std::string text = heading(part.title);
    for (const Row& row : part.table) {
      text += table_line(part.table, row);
    }
    for (const Text& remark : part.remarks) {
      text += typesetter_.paragraph(remark, 2, 0);
    }
    return text;
  }

  [[nodiscard]] int length(const Text& cell) const { return text::length_of(cell.in(look_.language)); }

  [[nodiscard]] int column_width(const std::vector<Row>& table, std::size_t column) const {
    int width = 0;
    for (const Row& row : table) {
      width = std::max(width, length(row[column]));
    }
    return width;
  }

  /// The first column is set to the left, and the figures to the right.
  [[nodiscard]] std::string table_line(const std::vector<Row>& table, const Row& row) const {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(column_width(table, column) - length(row[column]), ' ');
      const std::string& cell = row[column].in(look_.language);
      line.append("  ").append(column == 0 ? cell + padding : padding + cell);
    }
    return trimmed_line(line);
  }

  [[nodiscard]] std::string practice_section() const {
    const Text preface = report_.practice.empty() ? phrases::nothing_to_practise() : phrases::legend();
    std::string text = heading(phrases::practice()) + typesetter_.paragraph(preface, 2, 0);
    for (std::size_t index = 0; index < report_.practice.size(); ++index) {
      text += '\n' + lesson_text(index + 1, report_.practice[index]);
    }
    return text;
  }

  /// The command is never wrapped, so that it can be pasted.
  [[nodiscard]] std::string lesson_text(std::size_t number, const Practice& practice) const {
    const Lesson lesson = lesson_of(practice, report_);
    std::string text = heading(joined({text_of(fmt::format("{}.", number)), lesson.title}));
    text += typesetter_.paragraph(lesson.reason, 3, 0) + typesetter_.paragraph(lesson.source, 3, 0);
    text += '\n' + ExamplePicture(practice.example, look_.color).text() + '\n';
    text += typesetter_.paragraph(lesson.remark, 3, 0) + passages_text(lesson.proof, typesetter_, 3);
    return text + typesetter_.paragraph(phrases::drill(), 3, 0) + "     " + drill_command(practice, look_) + '\n';
  }

  const CoachReport& report_;
  const CoachLook& look_;
  Typesetter typesetter_;
};

}  // namespace
}  // namespace minesweeper::coaching

namespace minesweeper {

std::string coach_text(const CoachReport& report, const CoachLook& look) {
  return coaching::TextWriter(report, look).text();
}

}  // namespace minesweeper
