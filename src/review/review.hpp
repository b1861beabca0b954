#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "formats/contents.hpp"
#include "review/hazard.hpp"
#include "review/judgement.hpp"

namespace minesweeper {

inline constexpr std::array mistake_verdicts{Verdict::wrong_flag, Verdict::known_mine, Verdict::needless_guess,
                                             Verdict::poor_guess};

struct ReviewedMove {
  RecordedMove played;
  Hazard hazard;
  /// For the fatal move, and for a guess within the work budget.
  std::optional<Judgement> judgement{};
  bool is_fatal = false;

  [[nodiscard]] bool is_risky() const { return hazard.is_guess() || is_fatal; }
  [[nodiscard]] bool is_mistake() const { return judgement && judgement->verdict != Verdict::bad_luck; }
  [[nodiscard]] bool is_unjudged_guess() const { return hazard.is_guess() && !judgement; }
};

/// Reviews moves of one game, in order. Its guesses share a work budget, past which they get a risk but no judgement.
class MoveReviewer {
 public:
  /// In nodes of the counter: a few seconds.
  static constexpr std::int64_t usual_budget = 150'000'000;

  explicit MoveReviewer(std::int64_t budget = usual_budget) : budget_(budget) {}

  /// The board is the one before the move.
  ReviewedMove review(const Board& board, const RecordedMove& played);

 private:
  std::optional<Judgement> judge_if_affordable(const View& view, Square square);

  GameOdds odds_;
  std::int64_t budget_;
};

struct Loss {
  /// What the player saw before the fatal move.
  View position;
  Judgement judgement;
};

struct Review {
  Recording game;
  Result result = Result::unfinished;
  int bbbv = 0;
  /// The part of the 3BV that the player cleared, by which ranking programs measure a lost game.
  int bbbv_solved = 0;
  /// Up to the end of the game.
  std::vector<ReviewedMove> moves{};
  std::optional<Loss> loss{};

  [[nodiscard]] int guesses() const;
  [[nodiscard]] int unjudged_guesses() const;
  /// The chance to survive all the guesses made.
  [[nodiscard]] double survival() const;
  /// False if any risk is an estimate.
  [[nodiscard]] bool exact() const;
  /// Nothing without a time, or for a game of one click.
  [[nodiscard]] std::optional<double> bbbv_per_second() const;
  /// 3BV solved for each click.
  [[nodiscard]] std::optional<double> efficiency() const;
  [[nodiscard]] std::optional<Verdict> verdict() const;
};

/// Plays a game again, and judges each move on the position before it.
Review review_game(const Recording& game);
/// Only its 3BV, and so its 3BV/s and efficiency. No move is judged, so it is quick on any board.
Review measure_game(const Recording& game);

class ReviewTotals {
 public:
  void add(const Review& review);

  [[nodiscard]] int games() const { return games_; }
  [[nodiscard]] int count(Result result) const { return by_result_.at(static_cast<std::size_t>(result)); }
  [[nodiscard]] int count(Verdict verdict) const { return by_verdict_.at(static_cast<std::size_t>(verdict)); }

 private:
  int games_ = 0;
  std::array<int, 3> by_result_{};
  std::array<int, 5> by_verdict_{};
};

}  // namespace minesweeper
