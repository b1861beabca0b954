#include "minesweeper/bot/fast_bot.hpp"

#include <array>
#include <utility>
#include <vector>

#include "bot/game_follower.hpp"
#include "bot/player.hpp"
#include "domain/known_value.hpp"
#include "domain/moved_from.hpp"

namespace minesweeper {

class FastBot::Mind {
 public:
  Mind(Strength strength, Square start) : start_(start), player_(known_value(strength, Strength::max, "Strength")) {}

  void forget() { follower_.forget(); }

  Result play(Board& board) {
    forget();
    prepare(board);
    player_.begin(board.view());
    while (!board.is_over()) {
      board.open(player_.next(board.view()).spots);
    }
    return board.result();
  }

  FastDecision next(const View& view) {
    if (!follower_.follow(view)) {
      player_.begin(view);
      offered_ = {};
    }
    try {
      return move_on(view);
    } catch (const Contradiction&) {
      forget();
      throw;
    }
  }

 private:
  void prepare(Board& board) const {
    refuse_if_moved_from(board.view().grid());
    if (board.view().flag_count() > 0) {
      board.apply({Action::unflag, squares_of(board.size())});
    }
    if (board.view().open_count() == 0) {
      board.open(std::array{board.view().grid().checked_spot(start_)});
    }
  }

  FastDecision move_on(const View& view) {
    FastDecision decision = view.open_count() == 0 ? FastDecision{{Action::open, {start_}}} : later_move(view);
    decision.move = lifting_flags_first(std::move(decision.move), view);
    return decision;
  }

  /// The player names each safe square once, so those that the caller has left covered are offered again.
  FastDecision later_move(const View& view) {
    refuse_if_cleared(view);
    std::erase_if(offered_.move.squares, [&](Square square) { return view.is_open(square); });
    if (offered_.move.squares.empty() || offered_.risk > 0) {
      offered_ = decision_of_turn(player_.next(view), view.grid());
    }
    return offered_;
  }

  static FastDecision decision_of_turn(Turn turn, const Grid& grid) {
    FastDecision decision;
    for (const Spot spot : turn.spots) {
      decision.move.squares.push_back(grid.square(spot));
    }
    if (turn.guess != nullptr) {
      decision.risk = turn.guess->risk;
      decision.exact = turn.guess->exact;
    }
    return decision;
  }

  Square start_;
  Player player_;
  GameFollower follower_;
  FastDecision offered_;
};

FastBot::FastBot(Strength strength, Square start) : mind_(std::make_unique<Mind>(strength, start)) {}
FastBot::FastBot(FastBot&& other) noexcept = default;
FastBot& FastBot::operator=(FastBot&& other) noexcept = default;
FastBot::~FastBot() = default;

Result FastBot::play(Board& board) { return mind().play(board); }

FastDecision FastBot::next(const View& view) { return mind().next(view); }

void FastBot::new_game() { mind().forget(); }

FastBot::Mind& FastBot::mind() {
  if (!mind_) {
    throw RuleError("this bot was moved from");
  }
  return *mind_;
}

}  // namespace minesweeper
