#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "minesweeper/domain/square.hpp"

namespace minesweeper::cli {

Option page_option();
/// The path of --html. Refuses a board too large for a page.
std::optional<std::string> read_page_path(const Arguments& arguments, Size size);

}  // namespace minesweeper::cli
