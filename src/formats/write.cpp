#include "formats/write.hpp"

#include <algorithm>
#include <array>

#include "formats/grid_format.hpp"
#include "formats/mbf.hpp"
#include "formats/numbers_format.hpp"
#include "formats/pttacg.hpp"
#include "formats/tatham.hpp"

namespace minesweeper {
namespace {

using FieldWriter = std::string (*)(const Field&, std::size_t);

/// In the order of `Format`.
constexpr std::array<FieldWriter, 6> field_writers{
    [](const Field& field, std::size_t) { return write_grid(field); },
    [](const Field& field, std::size_t index) { return write_numbers(field.layout, index); },
    [](const Field& field, std::size_t) { return write_mbf(field.layout); },
    [](const Field& field, std::size_t) { return write_mbf_hex(field.layout); },
    [](const Field& field, std::size_t) { return write_pttacg(field.layout); },
    [](const Field& field, std::size_t) { return write_tatham(field); },
};

bool has_byte_sides(Format format) { return format == Format::mbf || format == Format::mbf_hex; }

void check_sides(Format format, Size size) {
  if (has_byte_sides(format) && std::max(size.rows, size.columns) > longest_mbf_side) {
    throw io::InputError("MBF holds at most 255 rows and 255 columns, and this board has " + std::to_string(size.rows) +
                         " by " + std::to_string(size.columns));
  }
}

/// Mines keeps the first square and its neighbours free, and loads no board that is smaller than those.
void check_area(Format format, Size size) {
  if (format == Format::tatham && size.area() < 9) {
    throw io::InputError("a Tatham game ID needs a board of at least 9 squares, and this one has " +
                         std::to_string(size.area()));
  }
}

}  // namespace

std::string write_field(const Field& field, Format format, std::size_t index) {
  check_holds(format, field.layout.size(), index + 1);
  return field_writers.at(static_cast<std::size_t>(format))(field, index);
}

void check_holds(Format format, Size size, std::size_t count) {
  check_sides(format, size);
  check_area(format, size);
  if (format == Format::mbf && count > 1) {
    throw io::InputError("an MBF file holds one board: for several, use mbf-hex, which writes a line for each");
  }
}

bool holds_start(Format format) { return format == Format::grid || format == Format::tatham; }

}  // namespace minesweeper
