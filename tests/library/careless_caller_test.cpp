// A seeded property: whatever a caller does, it gets an answer that fits, or a RuleError.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "minesweeper/analysis/analyse.hpp"
#include "minesweeper/bot/fast_bot.hpp"
#include "minesweeper/domain/deal.hpp"
#include "minesweeper/render/caption.hpp"
#include "minesweeper/solver/sample.hpp"
#include "support/chance/random.hpp"

namespace minesweeper::testing {
namespace {

/// Keeps its bots through games of many sizes. Its slips last, so they pile up.
class CarelessCaller {
 public:
  CarelessCaller(std::uint64_t seed, int least_side) : random_(seed), least_side_(least_side) {}

  void act() {
    using Self = CarelessCaller;
    static constexpr std::array acts{&Self::follow_the_bot,
                                     &Self::follow_the_bot,
                                     &Self::follow_the_fast_bot,
                                     &Self::follow_the_fast_bot,
                                     &Self::open_a_safe_square,
                                     &Self::follow_the_bot,
                                     &Self::slip,
                                     &Self::explain_amiss};
    attempt(acts[random_.below(acts.size())]);
  }

  void ask_about_the_view() {
    attempt(&CarelessCaller::analyse_it);
    attempt(&CarelessCaller::sample_it);
  }

  [[nodiscard]] int answers() const { return answers_; }

 private:
  void attempt(void (CarelessCaller::*deed)()) {
    try {
      (this->*deed)();
      ++answers_;
    } catch (const RuleError& error) {
      EXPECT_STRNE(error.what(), "");
    }
  }

  Layout any_layout() {
    const Size size{least_side_ + random_.below(6), least_side_ + random_.below(6)};
    return deal({{size, random_.below(1 + size.area() / 5)}, FirstClick::unprotected, {}}, random_.next());
  }

  Square any_square() { return {random_.below(view_.size().rows + 1), random_.below(view_.size().columns + 1)}; }

  void show_if_safe(Square square) {
    if (!layout_.has_mine(square)) {
      view_.show(square, layout_.number(square));
    }
  }

  /// It opens only one of the squares.
  void half_play(const Move& move) {
    ASSERT_FALSE(move.squares.empty());
    EXPECT_TRUE(std::ranges::all_of(move.squares, [this](Square square) { return view_.is_covered(square); }));
    view_.set_flag(move.squares.back(), move.action == Action::flag);
    if (move.action == Action::open) {
      show_if_safe(move.squares.back());
    }
  }

  void follow_the_bot() {
    decision_ = bot_.next(view_);
    if (is_honest_) {
      EXPECT_NO_THROW(explain(view_, decision_));
    }
    half_play(decision_.move);
  }

  void follow_the_fast_bot() { half_play(fast_bot_.next(view_).move); }
  void open_a_safe_square() { show_if_safe(any_square()); }

  void slip() {
    static constexpr std::array slips{&CarelessCaller::lie, &CarelessCaller::flag_at_random,
                                      &CarelessCaller::change_games, &CarelessCaller::begin_again};
    (this->*slips[random_.below(slips.size())])();
  }

  void lie() {
    is_honest_ = false;
    view_.show(any_square(), random_.below(4));
  }

  void flag_at_random() { view_.set_flag(any_square(), true); }

  void change_games() {
    layout_ = any_layout();
    view_ = View(layout_.size(), layout_.mine_count());
    is_honest_ = true;
  }

  void begin_again() {
    bot_ = Bot({Strength::fast, any_square(), random_.below(2) == 0});
    fast_bot_.new_game();
  }

  void explain_amiss() {
    Decision wrong = decision_;
    wrong.reason.kind = static_cast<ReasonKind>(random_.below(5));
    wrong.reason.exact = random_.below(2) == 0;
    wrong.mines_left += random_.below(3) - 1;
    const std::array lists{&wrong.move.squares, &wrong.reason.clues, &wrong.known_mines, &wrong.nearby_mines};
    lists[random_.below(lists.size())]->assign(random_.below(3), any_square());
    EXPECT_NE(explain(view_, wrong), "");
  }

  void analyse_it() {
    EXPECT_EQ(analyse(view_, {Strength::fast, 2}).risks.size(), view_.size().area() - view_.open_count());
  }

  void sample_it() { EXPECT_EQ(sample_layouts(view_, 1, 1).value().front().mine_count(), view_.mine_count()); }

  chance::Random random_;
  int least_side_;
  Layout layout_ = any_layout();
  View view_{layout_.size(), layout_.mine_count()};
  bool is_honest_ = true;
  Bot bot_{{Strength::fast, {}, true}};
  FastBot fast_bot_{Strength::fast};
  Decision decision_;
  int answers_ = 0;
};

int answers_to_a_careless_caller(std::uint64_t seed, int least_side) {
  CarelessCaller caller(seed, least_side);
  for (int act = 0; act < 60; ++act) {
    caller.act();
  }
  caller.ask_about_the_view();
  return caller.answers();
}

TEST(CarelessCaller, NeverCrashesTheLibrary) {
  int answers = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    answers += answers_to_a_careless_caller(seed, 1 + static_cast<int>(seed % 4));
  }
  EXPECT_GT(answers, 2000);
}

TEST(CarelessCaller, NorOnBoardsTooLargeToCountAtEachMove) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    EXPECT_GT(answers_to_a_careless_caller(seed, 65), 5);
  }
}

}  // namespace

}  // namespace minesweeper::testing
