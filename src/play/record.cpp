#include "play/record.hpp"

#include <fmt/format.h>

#include "play/phrases.hpp"

namespace minesweeper::play {

Record daily_record(std::chrono::year_month_day day) {
  const auto year = static_cast<std::uint64_t>(static_cast<int>(day.year()));
  return {.rules = {.level = intermediate, .no_guess = true},
          .source = Source::daily,
          .seed = (year * 100 + static_cast<unsigned>(day.month())) * 100 + static_cast<unsigned>(day.day()),
          .start = default_start(intermediate.size, FirstClick::opening)};
}

Record record_of(const Layout& layout, std::optional<Square> start) {
  return {.rules = {.level = {layout.size(), layout.mine_count()}},
          .source = Source::file,
          .start = start,
          .layout = layout,
          .helped = true};
}

Text title_of(const Record& record) {
  if (record.source != Source::daily) {
    return text_of(record.rules);
  }
  return say::daily_of(fmt::format("{}-{:02}-{:02}", record.seed / 10000, record.seed / 100 % 100, record.seed % 100));
}

Text origin_of(const Record& record) {
  return record.source == Source::file ? say::from_a_file() : say::seed(std::to_string(record.seed));
}

}  // namespace minesweeper::play
