#pragma once
// What `review` prints. `file` and the names in a replay are untrusted, and are made printable here.

#include <cstddef>
#include <string>
#include <vector>

#include "minesweeper/render/picture.hpp"
#include "render/text.hpp"
#include "review/review.hpp"

namespace minesweeper {

struct ReviewLook {
  Look look{};
  /// Where sentences are wrapped.
  int width = 80;
  Language language = Language::english;
};

/// A game among several of one file is told by its number.
inline std::string name_of_game(const std::string& file, std::size_t index, std::size_t count) {
  return count == 1 ? file : file + '#' + std::to_string(index + 1);
}

/// The whole report on one game.
std::string review_text(const std::string& file, const Review& review, const ReviewLook& look);
std::string review_json(const std::string& file, const Review& review, Language language);

/// One game among several.
std::string review_line(const std::string& file, const Review& review, Language language);
std::string totals_text(const ReviewTotals& totals, Language language);

/// The figures of a game, a line each: who played, the result, the pace and the luck.
std::vector<Text> review_facts(const Review& review);

}  // namespace minesweeper
