#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "trainer/actor.hpp"
#include "trainer/samples.hpp"

namespace minesweeper::trainer {

/// Makes samples by playing. At each guess several squares are opened in the true layout. The target of the position
/// after each is the searched value at the next guess, or the net's own value at the next checkpoint. The game is never
/// lost: where the guess is a mine, the layout is redrawn.
class SelfPlay {
 public:
  /// In `deep` play each guess is searched deeply, and the close calls become choice samples.
  SelfPlay(const Nets& nets, Samples& samples, bool deep);

  void play(std::uint64_t seed);

 private:
  /// A guess that the game did not take, with the samples that wait for the value of where it leads.
  struct Branch {
    Board board;
    IndexRange samples;
  };

  std::optional<Evaluation> play_to_next_guess(Board& board, IndexRange waiting);
  std::optional<Evaluation> recall_or_evaluate(const Board& board);
  std::optional<Evaluation> evaluate_and_learn();
  void learn_from(const Evaluation& evaluation);
  std::optional<float> value_reached(const Board& board, const std::optional<Evaluation>& evaluation);
  void label_run(const std::vector<ValueFeatures>& checkpoints, IndexRange waiting, std::optional<float> reached);
  float label_checkpoint(const ValueFeatures& features, std::optional<float> later);
  [[nodiscard]] bool goes_on(const Evaluation& evaluation);
  std::optional<Evaluation> play_guess(Board& board, const Evaluation& evaluation);
  std::vector<Branch> open_others(const Board& board, const Evaluation& evaluation);
  bool is_worth_trying(const Candidate& candidate, const Board& board, const Evaluation& evaluation);
  IndexRange open(Board& board, Spot spot);
  void sample_line(const Layout& layout, const Frontier& frontier, Spot spot, int depth);
  void continue_line(const Layout& layout, std::optional<Spot> safe, int depth);
  bool follows_safe_square(int depth);
  std::optional<float> value_of(Board& board);
  std::optional<float> value_at_guess(const Board& board);
  void set_targets(IndexRange samples, std::optional<float> value);
  void add_value_sample(const ValueFeatures& features, float share);
  [[nodiscard]] float weight() const;
  [[nodiscard]] int sample_count() const { return static_cast<int>(samples_.value.size()); }

  const Nets& nets_;
  Samples& samples_;
  bool deep_;
  chance::Random random_{0};
  /// The chance that the game would have got this far without a loss.
  double reach_ = 1;
  /// One plays the game, and the other its branches.
  Actor main_;
  Actor side_;
  WhatIf what_if_;
  Position line_position_;
  Frontier line_frontier_;
  FeatureReader reader_;
  /// The values of the guesses met so far, by fingerprint: branches often lead to the same one.
  std::unordered_map<Word, float> values_;
  /// The same for the game's own guesses, in full.
  std::unordered_map<Word, std::optional<Evaluation>> evaluations_;
};

}  // namespace minesweeper::trainer
