#pragma once

#include <utility>
#include <vector>

#include "minesweeper/domain/grid.hpp"
#include "solver/bits.hpp"
#include "solver/window.hpp"

namespace minesweeper {

/// A set of a board's squares, a bit a spot. Whole-board questions take one operation for 64 squares.
class SpotSet {
 public:
  /// Makes it the empty set of this grid.
  void reset(const Grid& grid) {
    stride_ = grid.stride();
    first_ = grid.spot({0, 0}) / 64;
    last_ = grid.spot({grid.size().rows, 0}) / 64 + 1;
    words_.assign(grid.spot_count() / 64 + 4, 0);
  }

  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] bool has(Spot spot) const { return has_bit(word(spot >> 6), spot & 63); }
  void add(Spot spot) { words_[(spot >> 6) + guard] |= bit(spot & 63); }
  void remove(Spot spot) { words_[(spot >> 6) + guard] &= ~bit(spot & 63); }

  /// The spots from 64 * `index` on.
  [[nodiscard]] Word word(int index) const { return words_[index + guard]; }
  /// Bit n tells whether the spot `step` beyond that of bit n of `word(index)` is in the set.
  [[nodiscard]] Word word(int index, int step) const {
    const int low = index + (step >> 6);
    const int shift = step & 63;
    return word(low) >> shift | word(low + 1) << 1U << (63 - shift);
  }

  /// The members within `Reach` steps of a spot, as a window around it.
  template <int Reach>
  [[nodiscard]] Word window_at(Spot spot) const {
    constexpr Word row_mask = bit(2 * Reach + 1) - 1;
    Word members = 0;
    for (int row = -Reach; row <= Reach; ++row) {
      members |= (word(0, spot + row * stride_ - Reach) & row_mask) << (window::centre + 8 * row - Reach);
    }
    return members;
  }
  [[nodiscard]] Word ring_at(Spot spot) const { return window_at<1>(spot) & window::ring(window::centre); }

  /// Calls `visit(index)` for each word that holds a square of the board.
  template <class Visit>
  void for_each_word(Visit visit) const {
    for (int index = first_; index < last_; ++index) {
      visit(index);
    }
  }
  /// Sets each word to `formula(index)`.
  template <class Formula>
  void assign(Formula formula) {
    for_each_word([&](int index) { words_[index + guard] = formula(index); });
  }
  /// Makes it the spots that are in another set or touch it. Some may be in the margin.
  void assign_near(const SpotSet& other) {
    assign([&](int index) { return other.word(index, -stride_) | other.word(index) | other.word(index, stride_); });
    Word before = 0;
    assign([&](int index) {
      const Word column = word(index);
      return column | column << 1U | std::exchange(before, column) >> 63U | column >> 1U | word(index + 1) << 63U;
    });
  }
  /// The size of the set whose words `formula(index)` gives.
  template <class Formula>
  [[nodiscard]] int count_where(Formula formula) const {
    int members = 0;
    for_each_word([&](int index) { members += count_bits(formula(index)); });
    return members;
  }
  /// Visits, in reading order, the set whose words `formula(index)` gives.
  template <class Formula, class Visit>
  void for_each_where(Formula formula, Visit visit) const {
    for_each_word([&](int index) {
      for (const int offset : Bits(formula(index))) {
        visit(index * 64 + offset);
      }
    });
  }

  [[nodiscard]] int count() const {
    return count_where([this](int index) { return word(index); });
  }
  template <class Visit>
  void for_each(Visit visit) const {
    for_each_where([this](int index) { return word(index); }, visit);
  }

 private:
  // An empty word before the first, for shifts to read.
  static constexpr int guard = 1;

  std::vector<Word> words_;
  int stride_ = 0;
  int first_ = 0;
  int last_ = 0;
};

}  // namespace minesweeper
