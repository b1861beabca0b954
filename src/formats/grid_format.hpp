#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/field.hpp"
#include "formats/text_reader.hpp"

// The kata's grid: `ROWS COLUMNS`, the rows of `*` and `.`, and perhaps `start ROW COLUMN`.
namespace minesweeper {

/// The words of a line in lower case, so that `Open (2, 0)` reads as `open 2 0`.
std::vector<std::string> command_words(std::string_view line);

/// Two numbers, of any size.
bool is_size_line(std::string_view line);
bool is_grid_row(std::string_view line);
/// A line such as `open 2 0` or `rule flags-stop-flood`, which only a command file has.
bool is_game_command(std::string_view line);
/// Prose that is no command, and so may be skipped above a grid.
bool is_grid_title(std::string_view line);

/// The square that the command in view names.
Square read_command_square(const TextReader& text, Size size);
/// Reads the grid that begins at the line in view, and advances past it. A lone grid needs no size line.
Field read_grid(TextReader& text);
/// Advances past the `0 0` that may end a file, and refuses anything after it.
void skip_end_mark(TextReader& text);

std::string write_grid(const Field& field);

}  // namespace minesweeper
