#pragma once
// The game as a task to learn. An action opens the square `row * columns + column`. The layout is dealt at the first
// action, so that the first-click rule holds wherever that falls. An action on an open square changes nothing, and an
// episode is cut short after as many steps as there are squares.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "learning/arrays.hpp"
#include "learning/saved_board.hpp"
#include "minesweeper/domain/board.hpp"
#include "minesweeper/domain/deal.hpp"
#include "support/text/names.hpp"

namespace minesweeper::learning {

enum class Reward {
  /// 1 for the step that wins.
  win,
  /// Minus the risk of each square opened, whatever it held, and -1 for being cut short. The mean return is the win
  /// rate less 1.
  risk,
  /// A guess never loses: the mines are redrawn so that it is safe. The step that wins gets the chance that all the
  /// guesses were safe. The mean return is the win rate.
  luck_free,
};

constexpr auto names_of(Reward) { return text::names("win", "risk", "luck-free"); }

/// What all the episodes of an environment share.
struct Task {
  /// Throws RuleError if some first square would allow no deal.
  Task(Level board, FirstClick rule, Reward kind, bool with_labels);

  [[nodiscard]] bool needs_risks() const { return labels || reward != Reward::win; }

  Level level;
  FirstClick first_click;
  Reward reward;
  /// Whether each view comes with its risks.
  bool labels;
  /// The spot of each action.
  std::vector<Spot> spots;
};

/// An episode as plain values: the run's seed, the games begun, the game's seed, its steps, its survival and its board.
using SavedEpisode =
    std::tuple<std::uint64_t, std::uint64_t, std::uint64_t, std::size_t, double, std::optional<SavedBoard>>;

/// One game after another. The nth since `seed` has the seed of the nth game of `bench`.
class Episode {
 public:
  /// The task must outlive it.
  explicit Episode(const Task& task);
  /// It plays on as the one that was saved would. Throws RuleError for a square off the board.
  Episode(const Task& task, const SavedEpisode& saved, Solver& solver);

  /// For the games from the next on.
  void seed(std::uint64_t seed);
  void restart();
  /// Returns the reward. The episode has not ended, and the action is a square's.
  double step(std::size_t action, Solver& solver);

  [[nodiscard]] Result result() const { return board_ ? board_->result() : Result::unfinished; }
  [[nodiscard]] bool is_terminated() const { return result() != Result::unfinished; }
  [[nodiscard]] bool is_truncated() const { return !is_terminated() && steps_ == cells_.size(); }
  [[nodiscard]] bool has_ended() const { return is_terminated() || is_truncated(); }
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  /// The chance that each action loses, so 0 for an open square. Empty unless the task needs them.
  [[nodiscard]] std::span<const double> risks() const { return risks_; }
  [[nodiscard]] bool exact() const { return exact_; }
  [[nodiscard]] std::string picture() const;
  [[nodiscard]] SavedEpisode saved() const;

 private:
  void deal_at(std::size_t action);
  void open(std::size_t action, Solver& solver);
  void show_opened(int known, Solver& solver);
  double step_for_risk(std::size_t action, Solver& solver);
  double step_for_win(std::size_t action, Solver& solver);
  void take_out_luck(std::size_t action, Solver& solver);
  void make_safe(Spot spot, Solver& solver);

  const Task* task_;
  std::uint64_t run_seed_ = 0;
  std::uint64_t games_ = 0;
  std::uint64_t game_seed_ = 0;
  std::optional<Board> board_;
  std::size_t steps_ = 0;
  /// The chance that all the guesses made safe were so.
  double survival_ = 1;
  std::vector<Cell> cells_;
  std::vector<double> risks_;
  bool exact_ = true;
};

}  // namespace minesweeper::learning
