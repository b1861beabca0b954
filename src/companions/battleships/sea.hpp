#pragma once

#include <bitset>
#include <stdexcept>
#include <string>
#include <vector>

namespace battleships {

inline constexpr int sea_side = 10;
inline constexpr int sea_area = sea_side * sea_side;

/// Numbered in reading order, from 0 for A1 to 99 for J10. A letter names the row, and a number the column.
using Square = int;
using Squares = std::bitset<sea_area>;

constexpr Square square_at(int row, int column) { return row * sea_side + column; }
constexpr int row_of(Square square) { return square / sea_side; }
constexpr int column_of(Square square) { return square % sea_side; }
constexpr char row_letter(int row) { return static_cast<char>('A' + row); }

/// Such as `B7`.
std::string name_of(Square square);

/// In reading order.
std::vector<Square> list_of(const Squares& squares);

/// Something that the rules do not allow. The message tells the player why.
class Refusal : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace battleships
