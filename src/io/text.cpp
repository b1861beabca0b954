#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/unicode.hpp"

namespace io {
namespace {

constexpr std::size_t longest_quotation = 40;

/// Control codes, line separators, and the marks that reorder what follows them.
constexpr std::array<std::pair<char32_t, char32_t>, 6> obeyed_codes{
    {{0x00, 0x1F}, {0x7F, 0x9F}, {0x061C, 0x061C}, {0x200E, 0x200F}, {0x2028, 0x202E}, {0x2066, 0x2069}}};

bool is_obeyed(char32_t code) {
  return std::ranges::any_of(obeyed_codes, [code](auto range) { return code >= range.first && code <= range.second; });
}

std::string escaped(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const char byte : bytes) {
    const auto value = static_cast<unsigned char>(byte);
    text += {'\\', 'x', digits[value / 16], digits[value % 16]};
  }
  return text;
}

std::string harmless(const Character& character) {
  return character.stray || is_obeyed(character.code) ? escaped(character.bytes) : std::string(character.bytes);
}

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view padding) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(padding)));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> found;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    found.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return found;
}

std::string without(std::string_view text, std::string_view unwanted) {
  std::string kept(text);
  std::erase_if(kept, [unwanted](char byte) { return unwanted.find(byte) != std::string_view::npos; });
  return kept;
}

std::string printable(std::string_view bytes) { return rewritten(bytes, harmless); }

std::string quote(std::string_view bytes) {
  std::size_t count = 0;
  const std::string shown = rewritten(bytes.substr(0, 4 * longest_quotation + 1), [&count](const Character& character) {
    return ++count > longest_quotation ? "" : harmless(character);
  });
  return "'" + shown + (count > longest_quotation ? "...'" : "'");
}

}  // namespace io
