#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "minesweeper/bot/reason.hpp"
#include "minesweeper/bot/strength.hpp"
#include "minesweeper/domain/board.hpp"
#include "minesweeper/domain/deal.hpp"

namespace minesweeper {

/// "(1,2)"
std::string name_of(Square square);
// The names that flags and JSON use.
std::string name_of(Action action);
std::string name_of(FirstClick rule);
std::string name_of(Motive motive);
std::string name_of(ReasonKind kind);
std::string name_of(Result result);
std::string name_of(Strength strength);

/// "a", "a and b", "a, b and c". `last` is what comes before the last item: " and ", " or ", ", ".
std::string listed(const std::vector<std::string>& items, std::string_view last = " and ");
/// The same for squares. A long list ends in "and 31 more".
std::string listed(const std::vector<Square>& squares, std::string_view last = " and ");

std::string capitalised(std::string text);

/// The words in lines of at most `width` bytes, all but the first indented. A width of 0 gives one line.
std::string wrapped(const std::string& text, int width, std::string_view indent);

/// "1 mine", "2 mines"; "2 guesses" where the plural is given.
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural = "");

/// "11.3%", "50%", "0.02%", "under 0.01%", "over 99.99%". Only a certainty is "0%" or "100%".
std::string percent(double chance);

/// "9 rows, 9 columns, 10 mines"
std::string describe(const Level& level);

}  // namespace minesweeper
