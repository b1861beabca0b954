#include "formats/replays/dates.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "support/text/numbers.hpp"
#include "support/text/strings.hpp"

namespace minesweeper {
namespace {

constexpr std::size_t digits_of_unix_time = 10;

PlayedAt date_in_fields(std::vector<std::string_view> words) {
  std::array<int, 6> fields{};
  words.resize(fields.size(), "0");
  std::ranges::transform(words, fields.begin(),
                         [](std::string_view word) { return text::parse_int(word).value_or(0); });
  if (words.front().size() <= 2) {
    std::swap(fields[0], fields[2]);
  }
  return date_of_fields(fields);
}

}  // namespace

PlayedAt date_of_unix_time(std::int64_t seconds) {
  using namespace std::chrono;
  const sys_seconds time{std::chrono::seconds(seconds)};
  return time >= sys_days(1990y / January / 1) && time < sys_days(2100y / January / 1) ? PlayedAt(time) : std::nullopt;
}

PlayedAt date_of_fields(const std::array<int, 6>& fields) {
  using namespace std::chrono;
  // The calendar's types would wrap a larger number round.
  const year_month_day date{year(std::min(fields[0], 9999)), month(std::min(fields[1], 99)),
                            day(std::min(fields[2], 99))};
  const sys_seconds time = sys_days(date) + seconds(fields[5]) + minutes(fields[4]) + hours(fields[3]);
  return date.ok() ? date_of_unix_time(time.time_since_epoch().count()) : std::nullopt;
}

PlayedAt date_in_text(std::string_view text) {
  const std::vector<std::string_view> words = text::words(text, " .:-T");
  return words.size() == 1 ? date_of_unix_time(text::parse_int64(text.substr(0, digits_of_unix_time)).value_or(0))
                           : date_in_fields(words);
}

}  // namespace minesweeper
