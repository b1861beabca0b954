#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The words that people write around a board.
namespace minesweeper {

bool has_any(std::string_view text, std::string_view signs);
/// False for an empty text.
bool has_only(std::string_view text, std::string_view signs);

inline constexpr std::string_view decimal_digits = "0123456789";
inline constexpr std::string_view hex_digits = "0123456789abcdef";

/// The line with emoji, an ellipsis and the like as the ASCII signs that they stand for.
std::string with_plain_signs(std::string_view line);

/// Words for people, as opposed to a row of squares or of numbers, even a mistyped one.
bool is_prose(std::string_view line);

/// The words of a line that may be links, without the brackets, quotes and stops around them.
std::vector<std::string_view> links_in(std::string_view line);
/// The value of `name` in a link's query, as in `?b=1&m=2`.
std::optional<std::string_view> query_value(std::string_view line, std::string_view name);

/// `Key: value`, with the key in lower case. A line without a colon is all key.
struct Setting {
  std::string key;
  std::string value;
};

Setting setting_in(std::string_view line);

/// The digits of N in `N mines`, `mines: N`, or the first line of a game's log.
std::optional<std::string> stated_total(std::string_view line);
/// The digits before a noun or its plural, as in `9 rows`.
std::optional<std::string> count_before(std::string_view line, std::string_view noun);

/// A program's banner without its copyright notice.
std::string program_name_in(std::string_view banner);

}  // namespace minesweeper
