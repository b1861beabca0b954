#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace io {

inline constexpr std::string_view white_space = " \t\v\f\r\n";

std::string_view trimmed(std::string_view text, std::string_view padding = white_space);
/// ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);
/// The pieces between separators, none of them empty. They point into `text`.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = white_space);
/// The text without any of the `unwanted` bytes.
std::string without(std::string_view text, std::string_view unwanted);

/// Untrusted bytes as one line of valid UTF-8 that a terminal shows and does not obey. Control codes, marks that turn
/// the direction of writing and bytes of other encodings become `\x1b` and the like.
std::string printable(std::string_view bytes);
/// For messages: printable, in single quotes, and cut short if long.
std::string quote(std::string_view bytes);

}  // namespace io
