#include "arena/command_line.hpp"

#include <algorithm>

#include "arena/protocol.hpp"

namespace minesweeper::arena {
namespace {

class CommandSplitter {
 public:
  explicit CommandSplitter(std::string_view command) : command_(command), rest_(command) {}

  std::vector<std::string> words() {
    std::vector<std::string> words;
    for (skip_blanks(); !rest_.empty(); skip_blanks()) {
      words.push_back(word());
    }
    return words;
  }

 private:
  static constexpr std::string_view blanks = " \t\r\n";

  void skip_blanks() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(blanks))); }
  [[nodiscard]] bool is_at(std::string_view characters) const { return rest_.find_first_of(characters) == 0; }

  char take() {
    if (rest_.empty()) {
      throw BadCommand("the player's command ends inside a quote or after a backslash: " + protocol::cleaned(command_));
    }
    const char first = rest_.front();
    rest_.remove_prefix(1);
    return first;
  }

  std::string word() {
    std::string text;
    while (!rest_.empty() && !is_at(blanks)) {
      text += piece();
    }
    return text;
  }

  std::string piece() {
    if (is_at("'\"")) {
      return quoted(take());
    }
    const char first = take();
    return {first == '\\' ? take() : first};
  }

  std::string quoted(char quote) {
    std::string text;
    for (char next = take(); next != quote; next = take()) {
      text += is_escape(next, quote) ? take() : next;
    }
    return text;
  }

  [[nodiscard]] bool is_escape(char character, char quote) const {
    return character == '\\' && quote == '"' && is_at("\"\\$`");
  }

  std::string_view command_;
  std::string_view rest_;
};

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words = CommandSplitter(command).words();
  if (words.empty()) {
    throw BadCommand("the player's command is empty");
  }
  return words;
}

}  // namespace minesweeper::arena
