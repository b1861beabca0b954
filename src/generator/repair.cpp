#include "generator/repair.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "generator/impasse.hpp"
#include "minesweeper/domain/neighbourhood.hpp"

namespace minesweeper {
namespace {

// A long border is mended in several places at once, or a large board would take a round for each.
constexpr int squares_a_mend = 24;
// Filling a shorter border would soon wall the open part in.
constexpr int shortest_border_to_fill = 6;
// Mines drift away from the start even so. Measured, a share of 95% evens the far side with the near.
constexpr int unseen_share_percent = 95;

/// Makes a number decisive: all its doubtful neighbours become safe, or all become mines.
class Repair {
 public:
  Repair(const Board& stuck, const Ground& ground, chance::Random& random)
      : view_(stuck.view()), layout_(stuck.layout()), impasse_(stuck), ground_(ground), random_(random) {}

  Layout finish() && {
    impasse_.border.safes.empty() ? repeat(&Repair::breach_wall, impasse_.unseen.safes)
                                  : repeat(&Repair::settle_a_clue, impasse_.border.safes);
    return std::move(layout_);
  }

 private:
  void repeat(void (Repair::*mend)(Square), std::vector<Square>& places) {
    for (int left = static_cast<int>(places.size() - 1) / squares_a_mend; left >= 0; --left) {
      (this->*mend)(take_any(places));
    }
  }

  /// Mines shut this safe square in. It takes a mine of the wall, which opens a gap there.
  void breach_wall(Square shut_in) { trade(shut_in, impasse_.border.mines); }

  void settle_a_clue(Square doubtful) {
    std::vector<Square> clues;
    std::ranges::copy_if(Neighbourhood(view_.size(), doubtful), std::back_inserter(clues),
                         [this](Square square) { return view_.is_open(square); });
    set_neighbours(take_any(clues), should_fill());
  }

  /// Always clearing would plough the mines to the far side. So the unseen part gives mines when it has more than its
  /// share, and takes them when it has fewer.
  [[nodiscard]] bool unseen_part_is_crowded() const {
    const std::int64_t mines = std::ssize(impasse_.unseen.mines);
    const std::int64_t unseen = mines + std::ssize(impasse_.unseen.safes);
    return 100 * mines * std::ssize(ground_.squares()) > unseen_share_percent * unseen * layout_.mine_count();
  }

  [[nodiscard]] bool should_fill() const {
    return std::ssize(impasse_.border.safes) >= shortest_border_to_fill && unseen_part_is_crowded();
  }

  void set_neighbours(Square clue, bool mined) {
    for (const Square square : Neighbourhood(view_.size(), clue)) {
      if (must_change(square, mined)) {
        trade(square, unseen_squares(mined));
      }
    }
  }

  std::vector<Square>& unseen_squares(bool mined) { return mined ? impasse_.unseen.mines : impasse_.unseen.safes; }

  [[nodiscard]] bool must_change(Square square, bool mined) const {
    return view_.is_covered(square) && layout_.has_mine(square) != mined && !is_plainly_a_mine(square);
  }

  [[nodiscard]] bool is_plainly_a_mine(Square square) const {
    const Spot spot = view_.grid().spot(square);
    return std::ranges::any_of(view_.grid().steps(), [&](int step) { return has_only_mines_left(spot + step); });
  }

  [[nodiscard]] bool has_only_mines_left(Spot clue) const {
    const auto is_covered = [&](int step) { return view_.is_blank(clue + step); };
    return view_.is_open(clue) && view_.number(clue) == std::ranges::count_if(view_.grid().steps(), is_covered);
  }

  /// Swaps what the square holds with one of the partners, or with any fit square once they are used up.
  void trade(Square square, std::vector<Square>& partners) {
    const bool mined = layout_.has_mine(square);
    const Square partner = partners.empty() ? ground_.any(!mined, layout_, random_) : take_any(partners);
    swap_contents(layout_, square, partner);
  }

  Square take_any(std::vector<Square>& squares) {
    std::swap(squares[random_.below(static_cast<int>(squares.size()))], squares.back());
    const Square square = squares.back();
    squares.pop_back();
    return square;
  }

  const View& view_;
  Layout layout_;
  Impasse impasse_;
  const Ground& ground_;
  chance::Random& random_;
};

}  // namespace

Layout repaired(const Board& stuck, const Ground& ground, chance::Random& random) {
  return Repair(stuck, ground, random).finish();
}

}  // namespace minesweeper
