#include "review/review.hpp"

#include <algorithm>

#include "minesweeper/domain/bbbv.hpp"

namespace minesweeper {
namespace {

/// Counts the openings that the player has opened, and the open squares that no opening reaches.
class SolvedBbbv {
 public:
  explicit SolvedBbbv(const Board& played) : view_(played.view()), flooded_(played.layout()) {}

  int count() {
    const std::vector<Square> squares = squares_of(view_.size());
    std::ranges::for_each(squares, [this](Square square) { flood_if_new_opening(square); });
    const auto is_apart = [this](Square square) { return view_.is_open(square) && flooded_.view().is_covered(square); };
    return openings_ + static_cast<int>(std::ranges::count_if(squares, is_apart));
  }

 private:
  [[nodiscard]] bool is_zero(Square square) const {
    return !flooded_.layout().has_mine(square) && flooded_.layout().number(square) == 0;
  }

  void flood_if_new_opening(Square square) {
    if (is_zero(square) && flooded_.view().is_covered(square)) {
      flooded_.apply({Action::open, {square}});
      openings_ += static_cast<int>(view_.is_open(square));
    }
  }

  const View& view_;
  Board flooded_;
  int openings_ = 0;
};

class Reviewer {
 public:
  explicit Reviewer(const Recording& game) : review_{game}, board_(game.layout, game.rule) {}

  Review review() && {
    for (const RecordedMove& move : review_.game.moves) {
      follow(move);
    }
    review_.result = board_.result();
    review_.bbbv = bbbv(board_.layout());
    review_.bbbv_solved = SolvedBbbv(board_).count();
    return std::move(review_);
  }

 private:
  void follow(const RecordedMove& played) {
    if (!board_.is_over()) {
      const Hazard hazard = gauge_.measure(board_, played.move());
      review_.moves.push_back({played, hazard, judge(played.move(), hazard)});
      board_.apply(played.move());
    }
  }

  std::optional<Judgement> judge(const Move& move, const Hazard& hazard) {
    if (is_fatal(move)) {
      return review_.loss.emplace(Loss{board_.view(), judge_loss(board_, move)}).judgement;
    }
    return hazard.is_guess() ? std::optional(judge_guess(board_.view(), hazard.square)) : std::nullopt;
  }

  [[nodiscard]] bool is_fatal(const Move& move) const {
    return std::ranges::any_of(squares_at_stake(board_, move),
                               [this](Square square) { return board_.layout().has_mine(square); });
  }

  Review review_;
  Board board_;
  HazardGauge gauge_;
};

}  // namespace

int Review::guesses() const {
  return static_cast<int>(std::ranges::count_if(moves, &Hazard::is_guess, &ReviewedMove::hazard));
}

double Review::survival() const {
  double chance = 1;
  for (const ReviewedMove& move : moves) {
    chance *= move.hazard.is_guess() ? 1 - *move.hazard.risk : 1;
  }
  return chance;
}

bool Review::exact() const { return std::ranges::all_of(moves, &Hazard::exact, &ReviewedMove::hazard); }

std::optional<double> Review::bbbv_per_second() const {
  const auto time_ms = static_cast<double>(game.time_ms.value_or(0));
  return time_ms > 0 ? std::optional(1000.0 * bbbv_solved / time_ms) : std::nullopt;
}

std::optional<double> Review::efficiency() const {
  const int clicks = game.clicks.total();
  return clicks > 0 ? std::optional(static_cast<double>(bbbv_solved) / clicks) : std::nullopt;
}

std::optional<Verdict> Review::verdict() const { return loss ? std::optional(loss->judgement.verdict) : std::nullopt; }

Review review_game(const Recording& game) { return Reviewer(game).review(); }

void ReviewTotals::add(const Review& review) {
  ++games_;
  ++by_result_.at(static_cast<std::size_t>(review.result));
  if (const auto verdict = review.verdict()) {
    ++by_verdict_.at(static_cast<std::size_t>(*verdict));
  }
}

}  // namespace minesweeper
