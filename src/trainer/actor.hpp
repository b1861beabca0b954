#pragma once

#include <optional>
#include <vector>

#include "bot/search/search.hpp"
#include "minesweeper/domain/board.hpp"
#include "solver/deduce/solver.hpp"
#include "support/chance/random.hpp"
#include "trainer/samples.hpp"

namespace minesweeper::trainer {

/// A position that needs a guess, searched as far as the actor's limits allow.
struct Evaluation {
  /// Best first.
  std::vector<Candidate> candidates;
  /// Whether the endgame search gave the value.
  bool exact = false;
  /// Every square that was safe enough, with the share of the best chance to win that its score stands for.
  Ranking<GlanceFeatures> glances{};

  [[nodiscard]] const Candidate& best() const { return candidates.front(); }
  [[nodiscard]] float value() const { return static_cast<float>(best().win_chance); }
  [[nodiscard]] bool is_close(const Candidate& candidate) const { return candidate.merit() > 0.94 * best().win_chance; }
  [[nodiscard]] bool is_close_call() const { return candidates.size() > 1 && is_close(candidates[1]); }
};

/// Plays one game on to the next position that can be valued: a checkpoint, or a guess.
class Actor {
 public:
  Actor(const Nets& nets, const SearchLimits& limits)
      : nets_(nets), limits_(limits), search_(nets, limits, limits.search_work > 0 ? &log_ : nullptr) {}

  void begin(const Board& board) { solver_.begin(board.view()); }
  [[nodiscard]] Solver& solver() { return solver_; }

  /// Opens safe squares up to a checkpoint: a position 40 or more squares on, with three live safe squares. A target
  /// that is taken there lacks the noise of the rest of a long run. Nothing if a win or a guess comes first.
  std::optional<ValueFeatures> play_to_checkpoint(Board& board);
  /// Searches the guess that has just come up. Unlike a player, it values a lone candidate too. With `random`, one more
  /// square is tried, so that the ranking net learns of those that it overlooks. Nothing if counting passes its budget.
  std::optional<Evaluation> evaluate(chance::Random* random);
  /// Those of the last evaluation. The log is empty unless that was a deep search.
  [[nodiscard]] const SearchTree& tree() const { return search_.tree(); }
  [[nodiscard]] const SearchLog& log() const { return log_; }

 private:
  bool open_safe_squares(Board& board);
  std::optional<ValueFeatures> checkpoint_if_due(const View& view, int& due_at);
  std::optional<ValueFeatures> checkpoint();
  std::optional<Evaluation> evaluate_counted(Count layouts, chance::Random* random);
  Evaluation candidates(chance::Random* random);
  Evaluation shortlisted(chance::Random* random);
  Ranking<GlanceFeatures> glances();

  const Nets& nets_;
  SearchLimits limits_;
  Solver solver_;
  /// A checkpoint is counted apart from the solver.
  LayoutCounter counter_;
  Frontier frontier_;
  FeatureContext context_;
  FeatureReader reader_;
  Shortlist shortlist_;
  SearchLog log_;
  Search search_;
  PerfectPlayer perfect_;
};

}  // namespace minesweeper::trainer
