#include "web/request.hpp"

#include <algorithm>
#include <utility>

#include "support/io/errors.hpp"
#include "support/io/option_values.hpp"
#include "support/text/numbers.hpp"

namespace minesweeper::web {
namespace {

std::optional<Square> square_in(std::string_view word) {
  const std::size_t comma = std::min(word.find(','), word.size());
  const auto row = text::parse_int(word.substr(0, comma));
  const auto column = text::parse_int(word.substr(std::min(comma + 1, word.size())));
  return row && column ? std::optional(Square{*row, *column}) : std::nullopt;
}

}  // namespace

Request::Request(std::string_view fields, std::string bytes, std::vector<std::string>& warnings, Progress progress)
    : fields_(json::Document::parse(fields)), file_{word("name"), std::move(bytes)}, progress_(std::move(progress)) {
  file_.warn = [&warnings](const std::string& flaw) { warnings.push_back(io::printable(flaw)); };
}

std::string Request::word(const std::string& option) const {
  const json::Reader fields(fields_);
  return fields.has(option) ? fields[option].text() : "";
}

std::optional<std::uint64_t> Request::number(const std::string& option, std::uint64_t least, std::uint64_t most) const {
  const auto read = [least, most](const std::string& digits) {
    const std::optional<std::uint64_t> parsed = text::parse_unsigned(digits);
    return parsed >= least && parsed <= most ? parsed : std::nullopt;
  };
  return value(option, io::whole_numbers(least, most), read);
}

std::optional<Square> Request::square(const std::string& option) const {
  return value(option, "two whole numbers as ROW,COLUMN", square_in);
}

void Request::check(bool is_good, const std::string& option, std::string_view wanted) const {
  if (!is_good) {
    throw io::InputError("--" + option + ' ' + io::refusal(std::string(wanted), word(option)));
  }
}

}  // namespace minesweeper::web
