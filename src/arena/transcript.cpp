#include "arena/transcript.hpp"

#include <algorithm>
#include <utility>

#include "arena/protocol.hpp"

namespace minesweeper::arena {

void Transcript::add(char mark, std::string_view line) {
  if (room_ == 0) {
    return;
  }
  text_ += std::string{mark, ' '} + protocol::cleaned(line, room_) + '\n';
  room_ -= std::min(room_, line.size() + 3);
  if (room_ == 0) {
    text_ += "# the rest of this dialogue is left out for its length\n";
  }
}

void Transcript::add_lines(char mark, std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    add(mark, line);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
}

std::string Transcript::take() { return std::exchange(text_, {}); }

}  // namespace minesweeper::arena
