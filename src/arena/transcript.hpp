#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace minesweeper::arena {

/// The dialogue with one player, cleaned, and cut short where it outgrows its room. It has none until it is given some.
class Transcript {
 public:
  void make_room(std::size_t bytes) { room_ = bytes; }
  /// Marks are `>` for the referee, `<` for the player, `!` for its standard error and `#` for a remark.
  void add(char mark, std::string_view line);
  /// The same for text of any number of lines.
  void add_lines(char mark, std::string_view text);
  /// Leaves it empty.
  std::string take();

 private:
  std::string text_;
  std::size_t room_ = 0;
};

}  // namespace minesweeper::arena
