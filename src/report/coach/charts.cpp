#include "report/coach/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <limits>
#include <string_view>

#include "report/coach/lesson.hpp"
#include "report/coach/sections.hpp"
#include "report/markup.hpp"

namespace minesweeper::coaching {
namespace {

constexpr std::size_t most_bars = 15;

std::string figure_element(const Text& title, const std::string& content, Language language) {
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n", html_text(title.in(language)), content);
}

std::string bar_row(const Bar& bar, double longest, Language language) {
  return fmt::format(
      R"(<span>{}</span><svg aria-hidden="true"><rect width="{:.1f}%" height="100%" rx="2"/></svg><b>{}</b>)",
      html_text(bar.label.in(language)), 100 * bar.value / longest, html_text(bar.figure.in(language)));
}

/// The plot runs from 60 to 290 across and from 120 to 10 up. Its scale has a margin around the values, so
/// that a change of a few percent does not fill it.
class TrendPlot {
 public:
  TrendPlot(const std::vector<Period>& periods, const TrendMeasure& measure, Language language)
      : periods_(periods), measure_(measure), language_(language) {
    for (const Period& period : periods) {
      top_ = std::max(top_, std::min(1.05 * value(period), measure.most));
      bottom_ = std::min(bottom_, 0.95 * value(period));
    }
  }

  [[nodiscard]] std::string svg() const {
    std::string points;
    std::string dots;
    for (const Period& period : periods_) {
      points += fmt::format("{:.1f},{:.1f} ", x_of(period), y_of(value(period)));
      dots += dot(period);
    }
    return fmt::format(R"(<svg class="trend" viewBox="0 0 300 142" role="img">{}<polyline points="{}"/>{}</svg>)",
                       axes(), points, dots);
  }

 private:
  [[nodiscard]] double value(const Period& period) const { return measure_.value(period).value_or(0); }
  [[nodiscard]] std::string figure(double value) const { return measure_.figure(value).in(language_); }
  [[nodiscard]] double y_of(double value) const { return 120 - 110 * (value - bottom_) / (top_ - bottom_); }

  [[nodiscard]] double x_of(const Period& period) const {
    const std::chrono::duration<double> span = periods_.back().middle - periods_.front().middle;
    return 60 + 230 * ((period.middle - periods_.front().middle) / span);
  }

  [[nodiscard]] std::string dot(const Period& period) const {
    const std::string tip = day_of(period.first) + " – " + day_of(period.last) + ": " + figure(value(period));
    const double y = y_of(value(period));
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"><title>{}</title></circle>)", x_of(period), y, tip);
  }

  [[nodiscard]] std::string rule(double value) const {
    return fmt::format(R"(<path d="M60 {0:.1f}H290"/><text x="54" y="{0:.1f}" dy="4" text-anchor="end">{1}</text>)",
                       y_of(value), figure(value));
  }

  [[nodiscard]] std::string axes() const {
    return fmt::format(R"({}{}{}<text x="60" y="137">{}</text><text x="290" y="137" text-anchor="end">{}</text>)",
                       rule(bottom_), rule((bottom_ + top_) / 2), rule(top_), day_of(periods_.front().middle),
                       day_of(periods_.back().middle));
  }

  const std::vector<Period>& periods_;
  const TrendMeasure& measure_;
  Language language_;
  double top_ = 0.01;
  double bottom_ = std::numeric_limits<double>::max();
};

/// A square is 24 units wide. The first row and column of the picture hold the numbers of the others.
class ExampleSvg {
 public:
  explicit ExampleSvg(const Moment& moment) : moment_(moment), viewport_(viewport_of(moment)) {}

  [[nodiscard]] std::string svg() const {
    std::string content = labels();
    for (const Square place : squares_of(viewport_.size)) {
      content += cell(place);
    }
    const int width = side * (viewport_.size.columns + 1);
    const std::string box = fmt::format("0 0 {} {}", width, side * (viewport_.size.rows + 1));
    const int pixels = width * 5 / 4;
    return fmt::format(R"(<svg class="board" width="{}" viewBox="{}" role="img">{}</svg>)", pixels, box, content);
  }

 private:
  static constexpr int side = 24;

  static std::string written(Square place, const std::string& style, const std::string& words) {
    const int x = side * (place.column + 1) + side / 2;
    const int y = side * (place.row + 1) + 17;
    return fmt::format(R"(<text class="{}" x="{}" y="{}">{}</text>)", style, x, y, words);
  }

  [[nodiscard]] std::string labels() const {
    std::string labels;
    for (int row = 0; row < viewport_.size.rows; ++row) {
      labels += written({row, -1}, "label", std::to_string(viewport_.corner.row + row));
    }
    for (int column = 0; column < viewport_.size.columns; ++column) {
      labels += written({-1, column}, "label", std::to_string(viewport_.corner.column + column));
    }
    return labels;
  }

  [[nodiscard]] std::string face(Square place, Square square) const {
    const View& view = moment_.position;
    if (view.is_open(square)) {
      return written(place, fmt::format("n{}", view.number(square)), std::to_string(view.number(square)));
    }
    return view.is_flagged(square) ? written(place, "flag", "⚑") : "";
  }

  [[nodiscard]] std::string cell(Square place) const {
    static constexpr std::array<std::string_view, 4> styles{"", " clue", " key", " played"};
    const Square square{viewport_.corner.row + place.row, viewport_.corner.column + place.column};
    const std::string_view state = moment_.position.is_open(square) ? "open" : "covered";
    const std::string_view style = styles.at(static_cast<std::size_t>(highlight_at(moment_, square)));
    return fmt::format(R"(<rect class="{}{}" x="{}" y="{}" width="22" height="22" rx="3"/>{})", state, style,
                       side * (place.column + 1) + 1, side * (place.row + 1) + 1, face(place, square));
  }

  const Moment& moment_;
  risk_map::Viewport viewport_;
};

}  // namespace

std::string html_text(const std::string& text) {
  std::string escaped;
  for (const char byte : text) {
    escaped += byte == '&' ? "&amp;" : std::string(1, byte);
  }
  return without_tags(escaped, "&lt;");
}

std::string bar_chart(const Text& title, std::vector<Bar> bars, Language language) {
  std::erase_if(bars, [](const Bar& bar) { return bar.value <= 0; });
  std::ranges::stable_sort(bars, std::greater(), &Bar::value);
  bars.resize(std::min(bars.size(), most_bars));
  std::string rows;
  for (const Bar& bar : bars) {
    rows += bar_row(bar, bars.front().value, language);
  }
  return bars.empty() ? "" : figure_element(title, R"(<div class="bars">)" + rows + "</div>", language);
}

std::string trend_chart(const LevelReport& level, const TrendMeasure& measure, Language language) {
  const Text title = joined({level_name(level.level), measure.name()}, ": ");
  const bool is_known = measure.value(level.trend.front()).has_value();
  return is_known ? figure_element(title, TrendPlot(level.trend, measure, language).svg(), language) : "";
}

std::string example_picture(const Moment& moment) { return ExampleSvg(moment).svg(); }

}  // namespace minesweeper::coaching
