#pragma once

#include <cstdint>

#include "bot/brain.hpp"
#include "minesweeper/domain/board.hpp"
#include "solver/redraw.hpp"

namespace minesweeper {

/// A game that takes the luck out of its result, in three ways that each leave the mean as it is. A guess never kills:
/// the result is multiplied by its exact safety, and the mines are redrawn to spare it. A solved endgame is credited
/// with its exact value. And where the bot has valued each number that a guess could show, the luck of the one shown,
/// which is zero on average, is taken off.
class ImmortalGame {
 public:
  ImmortalGame(Brain& brain, const Layout& layout, std::uint64_t seed) : brain_(brain), board_(layout), seed_(seed) {}

  double rate_from(Square start) {
    board_.apply({Action::open, {start}});
    brain_.begin(board_.view());
    while (!board_.is_over() && !credited_) {
      play(brain_.next(board_.view()));
    }
    return alive_ * static_cast<double>(board_.result() != Result::lost) - luck_;
  }

 private:
  // A guess whose risk is only estimated is played for real.
  void play(const Turn& turn) {
    turn.guess != nullptr&& turn.guess->exact ? take(*turn.guess) : board_.open(turn.spots);
  }

  void take(const Guess& guess) {
    if (guess.motive == Motive::endgame) {
      alive_ *= guess.win_chance.value_or(0);
      credited_ = true;
    } else {
      survive(guess);
    }
  }

  void survive(const Guess& guess) {
    Solver& solver = brain_.solver();
    // Two players who redraw the same position draw alike.
    chance::Random random(chance::derive_seed(seed_, fingerprint(board_.view())));
    spare(guess.spot, board_, solver.census(), solver.frontier(), random);
    const int beside = board_.layout().number(guess.spot) + solver.position().need(guess.spot);
    luck_ += alive_ * ((1 - guess.risk) * guess.outcomes[beside] - guess.win_chance.value_or(0));
    alive_ *= 1 - guess.risk;
    board_.open(std::span(&guess.spot, 1));
  }

  Brain& brain_;
  Board board_;
  std::uint64_t seed_;
  double alive_ = 1;
  double luck_ = 0;
  bool credited_ = false;
};

}  // namespace minesweeper
