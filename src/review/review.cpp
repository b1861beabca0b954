#include "review/review.hpp"

#include <algorithm>
#include <utility>

#include "minesweeper/domain/bbbv.hpp"
#include "minesweeper/domain/neighbourhood.hpp"

namespace minesweeper {
namespace {

bool is_covered_zero(const Board& board, Square square) {
  return board.view().is_covered(square) && !board.layout().has_mine(square) && board.layout().number(square) == 0;
}

/// Opens every opening of the board, and gives the squares of each. A number between two is listed with the first.
std::vector<std::vector<Opened>> open_every_opening(Board& board) {
  std::vector<std::vector<Opened>> openings;
  for (const Square square : squares_of(board.size())) {
    if (is_covered_zero(board, square)) {
      openings.push_back(board.apply({Action::open, {square}}));
    }
  }
  return openings;
}

/// Whether its zeros and all the squares around them are open. A flag may have stopped the flood.
bool is_opened_whole(const std::vector<Opened>& opening, const View& played) {
  const auto is_open = [&](Square square) { return played.is_open(square); };
  const auto is_ringed = [&](const Opened& opened) {
    return opened.number > 0 || std::ranges::all_of(Neighbourhood(played.size(), opened.square), is_open);
  };
  return std::ranges::all_of(opening, is_open, &Opened::square) && std::ranges::all_of(opening, is_ringed);
}

/// Counts the openings that the player has opened whole, and the open squares that no opening reaches.
int solved_bbbv(const Board& played) {
  Board flooded(played.layout());
  const std::vector<std::vector<Opened>> openings = open_every_opening(flooded);
  const auto is_solved = [&](const std::vector<Opened>& opening) { return is_opened_whole(opening, played.view()); };
  const auto is_open_apart = [&](Square square) {
    return played.view().is_open(square) && flooded.view().is_covered(square);
  };
  return static_cast<int>(std::ranges::count_if(openings, is_solved) +
                          std::ranges::count_if(squares_of(played.size()), is_open_apart));
}

/// The ranking programs let a fatal chord open all its safe squares, where the board stops at the first mine.
Board with_safe_squares_of(const Move& fatal, Board board) {
  std::vector<Square> safe = squares_opened_by(board, fatal);
  std::erase_if(safe, [&board](Square square) { return board.layout().has_mine(square); });
  board.apply({Action::open, std::move(safe)});
  return board;
}

bool is_fatal(const Board& board, const Move& move) {
  return std::ranges::any_of(squares_opened_by(board, move),
                             [&](Square square) { return board.layout().has_mine(square); });
}

Board after_ranked_move(const Move& move, Board board, FloodRule rule) {
  if (rule == FloodRule::stops_at_flags && is_fatal(board, move)) {
    return with_safe_squares_of(move, std::move(board));
  }
  board.apply(move);
  return board;
}

/// A judgement reads and counts the position several times, and searches.
std::int64_t cost_of_judging(const View& view, const GameOdds& odds) {
  constexpr std::int64_t searches = 400'000;
  constexpr std::int64_t counts = 8;
  return searches + counts * (odds.work_of_count() + view.size().area());
}

class Reviewer {
 public:
  explicit Reviewer(const Recording& game) : review_{game}, board_(game.layout, game.rule) {}

  Review review() && {
    for (const RecordedMove& move : review_.game.moves) {
      follow(move);
    }
    review_.result = result();
    review_.bbbv = bbbv(board_.layout());
    review_.bbbv_solved = solved_bbbv(ranked_end_ ? *ranked_end_ : board_);
    return std::move(review_);
  }

 private:
  [[nodiscard]] Result result() const { return review_.game.won_by_other_rules ? Result::won : board_.result(); }

  void follow(const RecordedMove& played) {
    if (!board_.is_over()) {
      note(review_.moves.emplace_back(moves_.review(board_, played)));
      board_.apply(played.move());
    }
  }

  void note(const ReviewedMove& move) {
    if (move.is_fatal) {
      keep_ranked_end(move.played.move());
      review_.loss = Loss{board_.view(), move.judgement.value_or(Judgement{})};
    }
  }

  void keep_ranked_end(const Move& fatal) {
    if (review_.game.rule == FloodRule::stops_at_flags) {
      ranked_end_ = with_safe_squares_of(fatal, board_);
    }
  }

  Review review_;
  Board board_;
  /// For a loss under the rules of replays: the board as the ranking programs leave it.
  std::optional<Board> ranked_end_;
  MoveReviewer moves_;
};

}  // namespace

ReviewedMove MoveReviewer::review(const Board& board, const RecordedMove& played) {
  const Hazard hazard = hazard_of(board, played.move(), odds_);
  if (is_fatal(board, played.move())) {
    return {played, hazard, judge_loss(board, played.move()), true};
  }
  return {played, hazard, hazard.is_guess() ? judge_if_affordable(board.view(), hazard.square) : std::nullopt};
}

std::optional<Judgement> MoveReviewer::judge_if_affordable(const View& view, Square square) {
  const std::int64_t cost = cost_of_judging(view, odds_);
  if (!odds_.is_counted() || cost > budget_) {
    return std::nullopt;
  }
  budget_ -= cost;
  return judge_guess(view, square);
}

int Review::guesses() const {
  return static_cast<int>(std::ranges::count_if(moves, &Hazard::is_guess, &ReviewedMove::hazard));
}

int Review::unjudged_guesses() const {
  return static_cast<int>(std::ranges::count_if(moves, &ReviewedMove::is_unjudged_guess));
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

Review measure_game(const Recording& game) {
  Board board(game.layout, game.rule);
  for (const RecordedMove& played : game.moves) {
    board = after_ranked_move(played.move(), std::move(board), game.rule);
  }
  return {.game = game, .bbbv = bbbv(game.layout), .bbbv_solved = solved_bbbv(board)};
}

void ReviewTotals::add(const Review& review) {
  ++games_;
  ++by_result_.at(static_cast<std::size_t>(review.result));
  if (const auto verdict = review.verdict()) {
    ++by_verdict_.at(static_cast<std::size_t>(*verdict));
  }
}

}  // namespace minesweeper
