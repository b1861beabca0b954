#include "minesweeper/domain/deal.hpp"

#include <algorithm>
#include <string>

#include "domain/known_value.hpp"
#include "domain/mine_squares.hpp"
#include "minesweeper/domain/rule_error.hpp"
#include "support/chance/random.hpp"

namespace minesweeper {
namespace {

// Which of a seed's streams lays the mines. All are equally uniform; this one makes seed 42 a good first lesson.
constexpr std::uint64_t dealing_stream = 151;

std::string promise_of(FirstClick rule) { return rule == FirstClick::opening ? "an opening" : "a safe first click"; }

}  // namespace

Square default_start(Size size, FirstClick rule) {
  if (rule != FirstClick::opening) {
    return {0, 0};
  }
  const int inset = std::min(size.rows, size.columns) >= 16 ? 3 : 2;
  return {std::min(inset, (size.rows - 1) / 2), std::min(inset, (size.columns - 1) / 2)};
}

int most_mines(const Setup& setup) { return MineSquares(setup).count(); }

void check(const Setup& setup) {
  static_cast<void>(Grid(setup.level.size).checked_spot(setup.start));
  known_value(setup.first_click, FirstClick::opening, "FirstClick");
  check_mine_total(setup.level.size, setup.level.mines);
  if (setup.level.mines > most_mines(setup)) {
    throw RuleError(promise_of(setup.first_click) + " at (" + std::to_string(setup.start.row) + "," +
                    std::to_string(setup.start.column) + ") leaves room for " + std::to_string(most_mines(setup)) +
                    " mines, not " + std::to_string(setup.level.mines));
  }
}

// Floyd's sampling: one draw a mine, at any density.
Layout deal(const Setup& setup, std::uint64_t seed) {
  check(setup);
  const MineSquares allowed(setup);
  chance::Random random(chance::derive_seed(seed, dealing_stream));
  Layout layout(setup.level.size);
  for (int last = allowed.count() - setup.level.mines; last < allowed.count(); ++last) {
    const Square drawn = allowed.at(random.below(last + 1));
    layout.lay_mine(layout.has_mine(drawn) ? allowed.at(last) : drawn);
  }
  return layout;
}

}  // namespace minesweeper
