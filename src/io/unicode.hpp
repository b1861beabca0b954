#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace io {

/// A character of UTF-8, or one stray byte of some other encoding, with the byte's value as its code.
struct Character {
  char32_t code = 0;
  std::string_view bytes{};
  bool stray = false;
};

inline constexpr char32_t replacement_character = 0xFFFD;

/// The first character of a text that is not empty.
Character first_character(std::string_view text);

std::string to_utf8(char32_t code);

/// The text with each character replaced by what `rewrite` makes of it.
template <typename Rewrite>
std::string rewritten(std::string_view text, Rewrite rewrite) {
  std::string result;
  while (!text.empty()) {
    const Character character = first_character(text);
    result += rewrite(character);
    text.remove_prefix(character.bytes.size());
  }
  return result;
}

/// Turns UTF-16 into UTF-8, in pieces that may be cut anywhere.
class Utf16Decoder {
 public:
  explicit Utf16Decoder(bool big_endian) : high_byte_(big_endian ? 0 : 1) {}

  std::string decode(std::string_view bytes);

 private:
  std::string decode_unit(char32_t unit);

  std::size_t high_byte_;
  std::string pending_;
  char32_t previous_ = 0;
};

}  // namespace io
