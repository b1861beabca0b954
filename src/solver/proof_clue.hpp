#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "minesweeper/domain/grid.hpp"

namespace minesweeper::proof {

/// A list that is short enough to live without allocation.
template <class Item, std::size_t Capacity>
class Few {
 public:
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool contains(Item item) const { return std::find(begin(), end(), item) != end(); }

  void push_back(Item item) { items_[size_++] = item; }
  void erase(Item item) { size_ = static_cast<int>(std::remove(items_.data(), items_.data() + size_, item) - begin()); }

 private:
  std::array<Item, Capacity> items_{};
  int size_ = 0;
};

using Neighbours = Few<Spot, 8>;

/// What an open number says once the known mines are taken off: these squares hold `need` mines.
struct Clue {
  Spot spot = 0;
  int need = 0;
  Neighbours squares;

  [[nodiscard]] bool can_be_met() const { return need >= 0 && need <= squares.size(); }
  /// Whether it makes all its squares safe, or all mines.
  [[nodiscard]] bool is_decisive() const { return !squares.empty() && (need == 0 || need == squares.size()); }
};

using Clues = std::vector<Clue>;

/// The total as one more clue: so many mines among so many squares, the known mines taken off both.
struct Total {
  int mines = 0;
  int squares = 0;
};

/// That a square is a mine, or that it is safe.
struct Finding {
  Spot spot = 0;
  bool mined = false;
};

/// A proof in the making.
struct Argument {
  bool mined = false;
  std::vector<Spot> squares;
  Clues clues;
  bool needs_total = false;
};

template <class Item>
void sort_without_repeats(std::vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// The square of the straight-line distance.
constexpr int separation(Square from, Square to) {
  return (from.row - to.row) * (from.row - to.row) + (from.column - to.column) * (from.column - to.column);
}

}  // namespace minesweeper::proof
