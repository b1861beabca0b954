// `read`: a position from a file, in the form that `analyse` takes back: rows of 0 to 8, H and F, joined by `-`.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/files.hpp"
#include "formats/pictures/screenshot.hpp"
#include "report/analysis/analysis_report.hpp"
#include "report/analysis/question.hpp"
#include "report/analysis/risk_map.hpp"
#include "report/analysis/unknowns.hpp"
#include "web/phrases.hpp"
#include "web/request.hpp"

namespace minesweeper::web {
namespace {

Json position_words(const std::vector<std::string>& rows, std::optional<int> total, const Cut& cut) {
  Json position;
  position["position"] = fmt::format("{}", fmt::join(rows, "-"));
  position["mines"] = total ? std::to_string(*total) : "";
  position["cut"] = fmt::format("{}", fmt::join(side_names(cut), ","));
  return position;
}

Json sure_reading(const SavedPosition& saved, const Cut& cut) {
  const Size size = saved.view.size();
  std::vector<std::string> rows;
  rows.reserve(size.rows);
  for (int row = 0; row < size.rows; ++row) {
    rows.push_back(risk_map::row_as_read(saved.view, {row, 0}, size.columns - 1));
  }
  Json answer;
  answer["read"] = position_words(rows, saved.has_total ? std::optional(saved.view.mine_count()) : std::nullopt, cut);
  answer["count"] = 1;
  return answer;
}

Json likeliest_reading(const DoubtfulScreenshot& doubt) {
  const LikeliestReading& reading = doubt.reading();
  const auto first_row = reading.total ? reading.lines.begin() + 1 : reading.lines.begin();
  Json answer;
  answer["error"] = doubt.what();
  answer["read"] = position_words({first_row, reading.lines.end()}, reading.total, reading.cut);
  answer["doubts"] = reading.doubts;
  return answer;
}

Json screenshot_reading(const Request& request, const Cut& cut) {
  try {
    const SavedPosition saved = read_screenshot(request.file(), cut);
    if (saved.has_total) {
      request.file().warn(request.said(phrases::total_from_counter(saved.view.mine_count())));
    }
    return sure_reading(saved, cut);
  } catch (const DoubtfulScreenshot& doubt) {
    return likeliest_reading(doubt);
  }
}

/// With the options that would settle it, to add to the request's own.
Json refusal_with_remedy(const Doubt& doubt) {
  const auto& [signs, from] = doubt.remedy();
  Json answer;
  answer["error"] = doubt.what();
  answer["remedy"]["covered"] = signs.covered;
  answer["remedy"]["zero"] = signs.zero;
  answer["remedy"]["flag"] = signs.flag;
  answer["remedy"]["from"] = from ? format_name(*from) : "";
  return answer;
}

std::optional<Format> format_named(const std::string& name) {
  const FormatNames formats = readable_formats();
  const auto found = std::ranges::find(formats, name, &FormatNames::value_type::first);
  return found == formats.end() ? std::nullopt : std::optional(found->second);
}

Json chosen_position(const Request& request, const Cut& cut) {
  const Signs signs{request.word("covered"), request.word("zero"), request.word("flag")};
  const std::vector<SavedPosition> positions =
      read_positions(request.file(), request.value("from", "the name of a format", format_named), signs,
                     cut.empty() ? Extent::whole : Extent::part);
  check_position_count(positions.size(), request.file().name);
  const auto index = static_cast<std::size_t>(request.number("index", 0, positions.size() - 1).value_or(0));
  Json answer = sure_reading(positions[index], cut);
  answer["count"] = positions.size();
  answer["heading"] = request.said(position_heading(index, positions.size(), positions[index].line));
  return answer;
}

}  // namespace

Json answer_read(const Request& request) {
  io::check_size(request.file());
  const Cut cut = request.value("cut", cut_values, cut_in).value_or(Cut());
  try {
    return is_picture(request.file().bytes) ? screenshot_reading(request, cut) : chosen_position(request, cut);
  } catch (const Doubt& doubt) {
    return refusal_with_remedy(doubt);
  }
}

}  // namespace minesweeper::web
