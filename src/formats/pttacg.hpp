#pragma once

#include <string>
#include <string_view>

#include "formats/fault.hpp"
#include "formats/field.hpp"

// PTTACG's link: `?b=SIZE&m=DATA`, with five squares to a digit.
namespace minesweeper {

bool is_pttacg(std::string_view line);
Field decode_pttacg(std::string_view line, const FileFault& fault);
std::string write_pttacg(const Layout& layout);

}  // namespace minesweeper
