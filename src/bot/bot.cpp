#include "minesweeper/bot/bot.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "bot/decision.hpp"
#include "bot/game_follower.hpp"
#include "bot/proving_player.hpp"
#include "domain/known_value.hpp"
#include "minesweeper/domain/rule_error.hpp"
#include "solver/solve.hpp"

namespace minesweeper {
namespace {

Decision decision_to_guess(const Guess& guess, const Grid& grid) {
  Decision decision;
  decision.move = {Action::open, {grid.square(guess.spot)}};
  decision.reason = {.kind = ReasonKind::guess,
                     .clues = {},
                     .risk = guess.risk,
                     .exact = guess.exact,
                     .motive = guess.motive,
                     .safer = guess.safer,
                     .win_chance = guess.win_chance};
  return decision;
}

}  // namespace

class Bot::Mind {
 public:
  explicit Mind(BotOptions options) : options_(options) { known_value(options.strength, Strength::max, "Strength"); }

  Decision next(const View& view) {
    if (!follower_.follow(view)) {
      player_.reset();
    }
    try {
      return move_on(view);
    } catch (const Contradiction&) {
      follower_.forget();
      throw;
    }
  }

 private:
  Decision move_on(const View& view) {
    Decision decision = view.open_count() == 0 ? first_move(view) : later_move(view);
    decision.move = lifting_flags_first(std::move(decision.move), view);
    return decision;
  }

  [[nodiscard]] Decision first_move(const View& view) const {
    Decision decision;
    decision.move = {Action::open, {options_.start}};
    decision.mines_left = view.mine_count();
    return decision;
  }

  Decision later_move(const View& view) {
    if (!player_) {
      player_.emplace(view, options_);
      checker_.begin(view);
    }
    check_numbers(view);
    refuse_if_cleared(view);
    return player_->next(view);
  }

  /// Anything follows from a contradiction, so the prover must not be left to meet one by chance.
  void check_numbers(const View& view) {
    const Depth depth = view.size().area() <= largest_checked_area ? Depth::count : Depth::clue;
    while (!checker_.safe_spots(view, depth).empty()) {
    }
  }

  BotOptions options_;
  GameFollower follower_;
  Solver checker_;
  std::optional<ProvingPlayer> player_;
};

Bot::Bot(BotOptions options) : mind_(std::make_unique<Mind>(options)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Decision Bot::next(const View& view) {
  if (!mind_) {
    throw RuleError("this bot was moved from");
  }
  return mind_->next(view);
}

ProvingPlayer::ProvingPlayer(const View& view, BotOptions options, proof::Budget budget)
    : flags_(options.flags), prover_(view, budget), player_(options.strength), deduced_safe_(view.grid().spot_count()) {
  deducer_.begin(view);
}

Decision ProvingPlayer::next(const View& view) {
  follow(view);
  Decision decision = decide(view);
  decision.grounds = std::exchange(grounds_, {});
  return decision;
}

Decision ProvingPlayer::decide(const View& view) {
  while (const std::optional<Proof> proof = prover_.simplest(focus_)) {
    if (offer(*proof, view)) {
      return with_nearby_mines(decision_of(*proof));
    }
    keep_if_mined(*proof);
  }
  return without_proof(view);
}

// The first square that a move opens is the one that was chosen; the rest are its flood.
void ProvingPlayer::follow(const View& view) {
  const int before = std::exchange(open_count_, view.open_count());
  if (before < open_count_) {
    focus_ = view.grid().square(view.opened()[before]);
    prover_.follow(view);
  }
}

bool ProvingPlayer::offer(const Proof& proof, const View& view) {
  const auto would_open = [&](Square square) { return player_would_open(view.grid().spot(square), view); };
  if (!proof.mined && std::ranges::all_of(proof.squares, would_open)) {
    return true;
  }
  accept(proof);
  focus_ = proof.squares.front();
  return wants_flags(proof, view);
}

void ProvingPlayer::accept(const Proof& proof) {
  prover_.accept(proof);
  if (proof.mined) {
    proved_mines_.insert(proof.squares.begin(), proof.squares.end());
  }
}

void ProvingPlayer::keep_if_mined(const Proof& proof) {
  if (proof.mined) {
    grounds_.push_back(with_nearby_mines(decision_of(proof)));
  }
}

Decision ProvingPlayer::with_nearby_mines(Decision decision) const {
  // The longest pattern has four numbers, and the last has neighbours.
  constexpr int reach = 4;
  if (decision.reason.kind == ReasonKind::clues) {
    const Square clue = decision.reason.clues.front();
    for (int row = clue.row - reach; row <= clue.row + reach; ++row) {
      decision.nearby_mines.insert(decision.nearby_mines.end(), proved_mines_.lower_bound({row, clue.column - reach}),
                                   proved_mines_.upper_bound({row, clue.column + reach}));
    }
  }
  // A proof of mines has been accepted by now.
  std::erase_if(decision.nearby_mines,
                [&](Square square) { return std::ranges::binary_search(decision.move.squares, square); });
  return decision;
}

bool ProvingPlayer::wants_flags(const Proof& proof, const View& view) const {
  return flags_ && proof.mined &&
         std::ranges::any_of(proof.squares, [&](Square square) { return !view.is_flagged(square); });
}

bool ProvingPlayer::player_would_open(Spot spot, const View& view) {
  bool found_more = true;
  while (found_more && !deduced_safe_[spot]) {
    found_more = deduce_more(view);
  }
  return deduced_safe_[spot];
}

bool ProvingPlayer::deduce_more(const View& view) {
  const auto safe = deducer_.safe_spots(view, Depth::count);
  for (const Spot spot : safe) {
    deduced_safe_[spot] = true;
  }
  return !safe.empty();
}

Decision ProvingPlayer::without_proof(const View& view) {
  player_.begin(view);
  const Turn turn = player_.next(view);
  if (turn.guess != nullptr) {
    return decision_to_guess(*turn.guess, view.grid());
  }
  Decision decision = decision_of(prover_.unshortened({turn.spots.begin(), turn.spots.end()}));
  decision.reason.exact = false;
  return decision;
}

}  // namespace minesweeper
