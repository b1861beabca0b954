#pragma once

#include <string>
#include <string_view>

#include "formats/fault.hpp"
#include "minesweeper/domain/layout.hpp"

// A layout as a bit a square, in reading order and high bit first, packed `width` bits to a digit.
namespace minesweeper {

/// Each byte holds the value of one digit.
using Digits = std::string;

/// How many digits hold a board.
std::size_t packed_length(Size size, int width);
Digits pack_layout(const Layout& layout, int width);
/// There are at least `packed_length` digits.
Layout unpack_layout(std::string_view digits, Size size, int width);

/// The values of digits that are written with `symbols`. Any other character is a fault.
Digits digits_in(std::string_view text, std::string_view symbols, const FileFault& fault);
std::string spell_digits(std::string_view digits, std::string_view symbols);

/// An odd last digit is the high half of a byte.
std::string bytes_from_hex(std::string_view text, const FileFault& fault);
std::string hex_from_bytes(std::string_view bytes);

}  // namespace minesweeper
