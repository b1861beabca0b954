#include "review/hazard.hpp"

#include <algorithm>
#include <iterator>

#include "minesweeper/domain/neighbourhood.hpp"
#include "minesweeper/solver/odds.hpp"

namespace minesweeper {
namespace {

/// For each neighbour, the chance that the chord is wrong about it: a flag on a safe square, or a mine without one.
struct ChordDoubts {
  std::vector<double> flagged;
  std::vector<double> blank;

  void add(bool has_flag, double risk) {
    const double doubt = has_flag ? 1 - risk : risk;
    if (doubt > 0) {
      side(has_flag).push_back(doubt);
    }
  }

  [[nodiscard]] bool hinge_on_one_square() const { return std::min(flagged.size(), blank.size()) < 2; }

  std::vector<double>& side(bool has_flag) { return has_flag ? flagged : blank; }
};

/// A chord loses just when a flag is wrong, which is just when a blank square has a mine. So if either side has only
/// one doubt, that is the chord's risk. Otherwise the largest doubt is a lower bound.
void weigh_chord(const View& view, const Odds& odds, Square centre, Hazard& hazard) {
  ChordDoubts doubts;
  for (const Square square : Neighbourhood(view.size(), centre)) {
    doubts.add(view.is_flagged(square), odds.risk(square).value_or(0));
  }
  std::ranges::for_each(doubts.flagged, [&](double doubt) { hazard.risk = std::max(hazard.risk.value_or(0), doubt); });
  hazard.exact = odds.exact() && doubts.hinge_on_one_square();
}

}  // namespace

std::vector<Square> squares_at_stake(const Board& board, const Move& move) {
  if (move.action == Action::chord) {
    return board.chord_targets(move.squares.front());
  }
  const auto is_opened = [&](Square square) { return move.action == Action::open && board.view().is_blank(square); };
  std::vector<Square> squares;
  std::ranges::copy_if(move.squares, std::back_inserter(squares), is_opened);
  return squares;
}

Hazard HazardGauge::measure(const Board& board, const Move& move) {
  const View& view = board.view();
  if (view.open_count() == 0) {
    return {};
  }
  deduce(view);
  const std::vector<Square> targets = squares_at_stake(board, move);
  const auto is_safe = [&](Square square) -> bool { return safe_[view.grid().spot(square)]; };
  return std::ranges::all_of(targets, is_safe) ? Hazard{0} : count(board, move, targets);
}

void HazardGauge::deduce(const View& view) {
  if (safe_.empty()) {
    safe_.resize(view.grid().spot_count());
    deducer_.begin(view);
  }
  for (const Spot spot : deducer_.safe_spots(view, Depth::clue)) {
    safe_[spot] = true;
  }
}

Hazard HazardGauge::count(const Board& board, const Move& move, const std::vector<Square>& targets) {
  const Odds odds(board.view());
  std::ranges::for_each(odds.safe_squares(), [&](Square square) { safe_[board.view().grid().spot(square)] = true; });
  const Square riskiest = std::ranges::max(targets, {}, [&](Square square) { return odds.risk(square); });
  Hazard hazard{odds.risk(riskiest), odds.exact(), riskiest};
  if (move.action == Action::chord) {
    weigh_chord(board.view(), odds, move.squares.front(), hazard);
  }
  hazard.exact = hazard.exact || !hazard.is_guess();
  return hazard;
}

}  // namespace minesweeper
