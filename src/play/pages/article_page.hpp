#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "play/pages/page.hpp"
#include "play/words/phrases.hpp"

namespace minesweeper::play {

struct Section {
  Text heading{};
  Text body{};
  /// A piece of a board, a string a row: `.` covered, `F` a flag, `o` safe, `!` a mine, or a digit.
  std::vector<std::string> picture{};
};

struct Article {
  Text title{};
  std::vector<Section> sections{};
  /// What Esc does.
  Phrase way_out = say::back;
};

/// It scrolls where it is taller than the window. Esc, Enter and `?` call `leave`.
std::unique_ptr<Page> article_page(const Desk& desk, Article article, const std::function<void()>& leave);

}  // namespace minesweeper::play
