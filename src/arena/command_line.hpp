#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper::arena {

/// A player's command that cannot be read or started.
class BadCommand : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// The program and arguments of a command. Blanks, quotes and backslashes work as in a POSIX shell, and nothing else
/// does: `$`, `*`, `;` and `|` are plain text. Throws BadCommand for an empty command or an open quote.
std::vector<std::string> split_command(std::string_view command);

}  // namespace minesweeper::arena
