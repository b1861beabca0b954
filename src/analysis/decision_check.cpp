#include "analysis/decision_check.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "analysis/steps/steps.hpp"
#include "solver/solve.hpp"

namespace minesweeper {
namespace {

class DecisionCheck {
 public:
  DecisionCheck(const View& view, const Decision& decision)
      : view_(view), decision_(decision), reason_(decision.reason) {}

  void run() const {
    require(!decision_.move.squares.empty(), "its move has no square");
    require(are_covered(decision_.move.squares), "a square of its move is open");
    if (reason_.kind == ReasonKind::first) {
      require(view_.open_count() == 0, "it is for a first move, and a square is open");
    } else if (reason_.kind == ReasonKind::guess) {
      check_guess();
    } else {
      check_proof();
    }
  }

 private:
  /// The steps of so few clues are always within the budget, so a proof without them does not hold.
  static constexpr std::size_t few_clues = 4;

  static void require(bool holds, const char* fault) {
    if (!holds) {
      throw RuleError(std::string("this decision does not fit the view: ") + fault);
    }
  }

  static bool is_chance(double chance) { return chance >= 0 && chance <= 1; }

  [[nodiscard]] bool are_covered(const std::vector<Square>& squares) const {
    return std::ranges::all_of(squares, [this](Square square) { return view_.is_covered(square); });
  }

  void check_guess() const {
    const Risk chosen{decision_.move.squares.front(), reason_.risk};
    const Risk safer = reason_.safer.value_or(chosen);
    require(view_.is_covered(safer.square), "its safer square is open");
    require(std::ranges::all_of(std::vector{chosen.risk, safer.risk, reason_.win_chance.value_or(0)}, is_chance),
            "a chance is not from 0 to 1");
    if (reason_.exact) {
      require(agree_with_the_odds({chosen, safer}), "its risk is not that of its square");
    }
  }

  void check_proof() const {
    require(std::ranges::all_of(reason_.clues, [this](Square clue) { return view_.is_open(clue); }),
            "a clue is covered");
    require(are_covered(decision_.known_mines) && are_covered(decision_.nearby_mines), "a known mine is open");
    require(std::clamp(decision_.mines_left, 0, view_.mine_count()) == decision_.mines_left,
            "its mines left are not from 0 to the total");
    require(agree_with_the_odds(claims()), "it rests on a square, or settles one, that is not proved so");
    require(may_follow_from_its_clues(), "its clues do not prove its move");
  }

  [[nodiscard]] std::vector<Risk> claims() const {
    std::vector<Risk> risks;
    const auto claim = [&](const std::vector<Square>& squares, double risk) {
      for (const Square square : squares) {
        risks.push_back({square, risk});
      }
    };
    claim(decision_.move.squares, decision_.move.action == Action::flag ? 1 : 0);
    claim(decision_.known_mines, 1);
    claim(decision_.nearby_mines, 1);
    return risks;
  }

  [[nodiscard]] bool agree_with_the_odds(const std::vector<Risk>& risks) const {
    if (view_.size().area() > largest_checked_area) {
      return true;
    }
    const Odds odds(view_);
    const auto agrees = [&](Risk stated) { return std::abs(*odds.risk(stated.square) - stated.risk) < 1e-6; };
    return !odds.exact() || std::ranges::all_of(risks, agrees);
  }

  [[nodiscard]] bool may_follow_from_its_clues() const {
    return reason_.kind == ReasonKind::count || reason_.clues.size() > few_clues ||
           !work_out(view_, decision_).steps.empty();
  }

  const View& view_;
  const Decision& decision_;
  const Reason& reason_;
};

}  // namespace

void check_fits(const View& view, const Decision& decision) { DecisionCheck(view, decision).run(); }

}  // namespace minesweeper
