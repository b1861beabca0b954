#pragma once

#include <string>
#include <string_view>

#include "formats/byte_reader.hpp"
#include "formats/contents.hpp"

// MBF: `u8 columns, u8 rows, u16 mines`, then `u8 column, u8 row` for each mine.
namespace minesweeper {

inline constexpr int longest_mbf_side = 255;

/// Whether the header is that of a board; and whether the length agrees with it too.
bool starts_like_mbf(std::string_view bytes);
bool is_mbf(std::string_view bytes);

/// Lays a mine that was read from the last two bytes. It must be on the board, and new.
void lay_listed_mine(Layout& layout, Square mine, const ByteReader& bytes);
/// Reads one board, which an RMV replay stores the same way.
Layout read_mbf_board(ByteReader& bytes);

FileContents read_mbf(const io::File& file);
/// Reads any number of boards, one after another.
FileContents read_mbf_hex(const io::File& file);

std::string write_mbf(const Layout& layout);
std::string write_mbf_hex(const Layout& layout);

}  // namespace minesweeper
