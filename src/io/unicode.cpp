#include "io/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace io {
namespace {

/// The least code that takes 1, 2, 3 and 4 bytes, and the first that is none.
constexpr std::array<char32_t, 5> least_codes{0, 0x80, 0x800, 0x10000, 0x110000};
constexpr std::array<unsigned, 4> lead_marks{0x00, 0xC0, 0xE0, 0xF0};

char32_t value_of(char byte) { return static_cast<unsigned char>(byte); }

std::size_t utf8_length(char32_t code) {
  return static_cast<std::size_t>(std::ranges::upper_bound(least_codes, code) - least_codes.begin());
}

bool is_surrogate(char32_t code) { return code >> 11U == 0xD800U >> 11U; }
bool is_high_surrogate(char32_t code) { return code >> 10U == 0xD800U >> 10U; }
bool is_scalar(char32_t code) { return code < least_codes.back() && !is_surrogate(code); }

char32_t joined(char32_t high, char32_t low) {
  return is_high_surrogate(high) ? 0x10000U + ((high & 0x3FFU) << 10U | (low & 0x3FFU)) : replacement_character;
}

char32_t payload(std::string_view bytes) {
  char32_t code = value_of(bytes.front()) & (0x7FU >> bytes.size());
  for (const char byte : bytes.substr(1)) {
    code = code << 6U | (value_of(byte) & 0x3FU);
  }
  return code;
}

/// Writing the code again shows up cut, overlong and malformed sequences alike.
bool is_well_formed(std::string_view bytes) { return is_scalar(payload(bytes)) && to_utf8(payload(bytes)) == bytes; }

}  // namespace

Character first_character(std::string_view text) {
  const int length = std::countl_one(static_cast<unsigned char>(text.front()));
  const std::string_view bytes = text.substr(0, static_cast<std::size_t>(length));
  if (length > 1 && is_well_formed(bytes)) {
    return {payload(bytes), bytes, false};
  }
  return {value_of(text.front()), text.substr(0, 1), length != 0};
}

std::string to_utf8(char32_t code) {
  std::string bytes(utf8_length(code), '\0');
  for (std::size_t index = bytes.size() - 1; index > 0; --index) {
    bytes[index] = static_cast<char>(0x80U | (code & 0x3FU));
    code >>= 6U;
  }
  bytes.front() = static_cast<char>(lead_marks.at(bytes.size() - 1) | code);
  return bytes;
}

std::string Utf16Decoder::decode(std::string_view bytes) {
  pending_ += bytes;
  std::string text;
  std::size_t at = 0;
  for (; at + 1 < pending_.size(); at += 2) {
    text += decode_unit(value_of(pending_[at + high_byte_]) << 8U | value_of(pending_[at + 1 - high_byte_]));
  }
  pending_.erase(0, at);
  return text;
}

std::string Utf16Decoder::decode_unit(char32_t unit) {
  const char32_t high = std::exchange(previous_, unit);
  if (is_high_surrogate(unit)) {
    return "";
  }
  return to_utf8(is_surrogate(unit) ? joined(high, unit) : unit);
}

}  // namespace io
