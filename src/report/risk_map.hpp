#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bot/analysis.hpp"

// What the terminal's map of risks and the SVG's have in common.
namespace minesweeper::risk_map {

enum class Standing { open, safe, wrong_flag, mine, flagged_mine, in_doubt };

Standing standing_of(const Analysis& analysis, Square square);

/// A risk in at most two characters, without the sign. A doubt is never 0 or 100: it stops at "<1" and "99".
std::string whole_percent(double risk);

/// A colour of the heat map, from green for safe through yellow and red to grey for a mine. Black reads on each.
struct Heat {
  /// In a terminal's palette of 256.
  int code = 0;
  std::string_view rgb;
};

Heat heat_of(double risk);

/// The part of the board that is drawn.
struct Excerpt {
  Square corner;
  Size size;

  [[nodiscard]] Square last() const { return {corner.row + size.rows - 1, corner.column + size.columns - 1}; }
  [[nodiscard]] bool contains(Square square) const {
    return size.contains({square.row - corner.row, square.column - corner.column});
  }
};

/// The squares to point out.
struct Pointers {
  /// The square asked about, or else the best move. There is none on a cleared board.
  std::vector<Square> focus;
  /// The numbers that prove the square asked about, in reading order.
  std::vector<Square> clues;
};

Pointers pointers_of(const Analysis& analysis);

/// The whole board, or at most `longest` squares a side around the focus.
Excerpt excerpt_of(const Analysis& analysis, int longest);
/// "Only rows 0 to 49 and columns 10 to 59 are drawn.", or nothing for the whole board.
std::string excerpt_note(const Excerpt& excerpt, Size board);

/// The map for a terminal, with its legend.
std::string as_text(const Analysis& analysis, bool color);

}  // namespace minesweeper::risk_map
