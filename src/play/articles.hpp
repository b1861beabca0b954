#pragma once

#include <string>
#include <vector>

#include "play/best_times.hpp"
#include "play/text.hpp"

namespace minesweeper::play {

struct Section {
  Text heading{};
  Text body{};
  /// A piece of a board, a string a row: `.` covered, `F` a flag, `o` safe, `!` a mine, or a digit.
  std::vector<std::string> picture{};
};

/// Something to read.
struct Article {
  Text title{};
  std::vector<Section> sections{};
};

Article how_to_play_article();
Article about_article();
Article best_times_article(const BestTimes& times);

}  // namespace minesweeper::play
