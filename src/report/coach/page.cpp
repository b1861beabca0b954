#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "report/coach/charts.hpp"
#include "report/coach/coach_report.hpp"
#include "report/coach/lesson.hpp"
#include "report/coach/phrases.hpp"
#include "report/coach/sections.hpp"
#include "report/coach/style.hpp"

namespace minesweeper::coaching {
namespace {

template <std::optional<double> Pace::*Figure>
std::optional<double> pace_in(const Period& period) {
  return period.pace.*Figure;
}

std::optional<double> win_rate_in(const Period& period) {
  return period.win_rate ? std::optional(period.win_rate->rate) : std::nullopt;
}

constexpr std::array trend_measures{
    TrendMeasure{phrases::time, pace_in<&Pace::time_ms>, duration_figure},
    TrendMeasure{phrases::bbbv_per_second, pace_in<&Pace::bbbv_per_second>, pace_figure},
    TrendMeasure{phrases::efficiency, pace_in<&Pace::efficiency>, share_figure},
    TrendMeasure{phrases::win_rate_chart, win_rate_in, share_figure, 1}};

/// A table with more does not fit a phone.
constexpr std::size_t most_narrow_columns = 5;

constexpr std::string_view page_frame = R"(<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
{}<style>{}</style>
{}</html>
)";

/// Nothing for no content.
std::string element(std::string_view tag, const std::string& content, std::string_view style = "") {
  const std::string attribute = style.empty() ? "" : fmt::format(R"( class="{}")", style);
  return content.empty() ? "" : fmt::format("<{0}{1}>{2}</{0}>\n", tag, attribute, content);
}

std::string chart_grid(const std::string& charts) { return element("div", charts, "charts"); }

std::string_view style_of(const std::vector<Row>& table) {
  return std::ranges::any_of(table, [](const Row& row) { return row.size() > most_narrow_columns; }) ? "wide" : "";
}

class PageWriter {
 public:
  PageWriter(const CoachReport& report, const CoachLook& look) : report_(report), look_(look) {}

  [[nodiscard]] std::string page() const {
    const Section opening = opening_section(report_);
    std::string body = element("header", said("h1", opening.title) + paragraphs(opening.remarks));
    body += section(levels_section(report_)) + section(trend_section(report_), trend_charts());
    body += section(mistakes_section(report_), cost_chart()) + section(patterns_section(report_), pattern_charts());
    body += section(limits_section(report_)) + practice_section();
    return fmt::format(page_frame, text::name_of(look_.language), said("title", opening.title), style_sheet, body);
  }

 private:
  [[nodiscard]] std::string escaped(const Text& words) const { return html_text(words.in(look_.language)); }

  [[nodiscard]] std::string said(std::string_view tag, const Text& words, std::string_view style = "") const {
    return element(tag, escaped(words), style);
  }

  [[nodiscard]] std::string paragraphs(const std::vector<Text>& texts) const {
    std::string html;
    for (const Text& words : texts) {
      html += said("p", words);
    }
    return html;
  }

  /// Each cell carries its heading, for where a wide table's rows are shown as cards.
  [[nodiscard]] std::string table_row(const Row& row, const Row& headings, std::string_view tag) const {
    std::string cells;
    for (std::size_t column = 0; column < row.size(); ++column) {
      cells +=
          fmt::format(R"(<{0} data-heading="{1}">{2}</{0}>)", tag, escaped(headings[column]), escaped(row[column]));
    }
    return element("tr", cells);
  }

  [[nodiscard]] std::string table(const std::vector<Row>& rows) const {
    std::string html;
    for (const Row& row : rows) {
      html += table_row(row, rows.front(), html.empty() ? "th" : "td");
    }
    return element("div", element("table", html, style_of(rows)), "table");
  }

  [[nodiscard]] std::string section(const Section& part, const std::string& charts = "") const {
    const std::string content = table(part.table) + paragraphs(part.remarks) + charts;
    return part.empty() ? "" : element("section", said("h2", part.title) + content);
  }

  [[nodiscard]] std::string charts_of(const LevelReport& level) const {
    std::string charts;
    for (const TrendMeasure& measure : trend_measures) {
      charts += trend_chart(level, measure, look_.language);
    }
    return chart_grid(charts);
  }

  [[nodiscard]] std::string trend_charts() const {
    std::string charts;
    for (const LevelReport& level : report_.levels) {
      charts += level.trend.empty() ? "" : charts_of(level);
    }
    return charts;
  }

  [[nodiscard]] std::string cost_chart() const {
    std::vector<Bar> bars;
    bars.reserve(report_.skills.size());
    for (const SkillReport& record : report_.skills) {
      bars.push_back({skill_name(record.skill), record.mistakes.cost, cost_figure(record.mistakes.cost)});
    }
    return chart_grid(bar_chart(phrases::cost_chart(), bars, look_.language));
  }

  [[nodiscard]] std::string pattern_charts() const {
    std::vector<Bar> misses;
    std::vector<Bar> pauses;
    for (const SkillReport& record : listed_ways_on(report_)) {
      const double missed = static_cast<double>(record.mistakes.count) / record.met;
      const std::optional<double> pause = record.median_ms;
      misses.push_back({skill_name(record.skill), missed, phrases::times_of(record.mistakes.count, record.met)});
      pauses.push_back({skill_name(record.skill), pause.value_or(0), duration_figure(pause)});
    }
    return chart_grid(bar_chart(phrases::missed_chart(), misses, look_.language) +
                      bar_chart(phrases::pause_chart(), pauses, look_.language));
  }

  [[nodiscard]] std::string sample(std::string_view style, const Phrase& meaning) const {
    constexpr std::string_view square = R"(<rect class="covered {}" x="2" y="2" width="20" height="20" rx="3"/>)";
    return fmt::format(R"(<span><svg viewBox="0 0 24 24">{}</svg> {}</span> )", fmt::format(square, style),
                       escaped(meaning()));
  }

  [[nodiscard]] std::string legend() const {
    const std::string marks = sample("key", phrases::key_legend) + sample("played", phrases::played_legend);
    return element("p", sample("clue", phrases::clue_legend) + marks, "legend");
  }

  [[nodiscard]] std::string practice_section() const {
    std::string html = report_.practice.empty() ? said("p", phrases::nothing_to_practise()) : legend();
    for (std::size_t index = 0; index < report_.practice.size(); ++index) {
      html += article(index + 1, report_.practice[index]);
    }
    return element("section", said("h2", phrases::practice()) + html);
  }

  [[nodiscard]] std::string explanation(const Lesson& lesson) const {
    std::string html = said("p", lesson.remark);
    for (const Passage& passage : lesson.proof) {
      html += said("p", passage.words, passage.is_step ? "step" : "");
    }
    return element("div", html);
  }

  [[nodiscard]] std::string article(std::size_t number, const Practice& practice) const {
    const Lesson lesson = lesson_of(practice, report_);
    std::string html = said("h3", joined({text_of(fmt::format("{}.", number)), lesson.title}));
    html += said("p", lesson.reason) + said("p", lesson.source, "source");
    html += element("div", example_picture(practice.example) + explanation(lesson), "example");
    html += said("p", phrases::drill()) + element("pre", html_text(drill_command(practice, look_)));
    return element("article", html);
  }

  const CoachReport& report_;
  const CoachLook& look_;
};

}  // namespace
}  // namespace minesweeper::coaching

namespace minesweeper {

std::string coach_page(const CoachReport& report, const CoachLook& look) {
  return coaching::PageWriter(report, look).page();
}

}  // namespace minesweeper
