#pragma once

#include <cstddef>
#include <string>

#include "formats/field.hpp"
#include "formats/format.hpp"
#include "formats/recording.hpp"

// Each writer gives the bytes of a file, and throws io::InputError if the format cannot hold what it is given.
namespace minesweeper {

/// `format` is one of `layout_formats()`. For a file of several layouts, join the results for `index` 0, 1, 2...
std::string write_field(const Field& field, Format format, std::size_t index = 0);
/// Throws as `write_field` would for `count` layouts of this size, before any work is spent on them.
void check_holds(Format format, Size size, std::size_t count);
/// Whether a layout format keeps the start.
bool holds_start(Format format);

/// A position as a `.mine` file.
std::string write_mine(const View& view);

/// A game as a RAWVF replay. It needs `layout`, `rule` and `moves`, and `time_ms` if their times are real.
std::string write_rawvf(const Recording& game);
/// A game as a command file.
std::string write_script(const Recording& game);

}  // namespace minesweeper
