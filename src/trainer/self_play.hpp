#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "bot/what_if.hpp"
#include "trainer/lessons.hpp"
#include "trainer/outcome_reader.hpp"
#include "trainer/runner.hpp"
#include "trainer/teacher.hpp"

namespace minesweeper::trainer {

/// Makes lessons by playing. At each guess several squares are opened in the true layout, and the position after each
/// is taught the searched value at the next guess, or the net's own value at the next pause. The game itself never
/// dies: its layout is redrawn to spare the guess.
class SelfPlay {
 public:
  /// In `deep` play each guess is searched deeply, and the close calls become lessons of their own.
  SelfPlay(const Nets& nets, Lessons& lessons, bool deep);

  void play(std::uint64_t seed);

 private:
  /// Lessons that wait for the value of the position that their board leads to.
  struct Branch {
    Board board;
    Stretch lessons;
  };

  std::optional<Appraisal> play_to_next_guess(Board& board, Stretch waiting);
  std::optional<float> value_reached(const Board& board, const std::optional<Appraisal>& appraisal);
  void teach_flow(const std::vector<Description>& pauses, Stretch waiting, std::optional<float> reached);
  [[nodiscard]] bool goes_on(const Appraisal& appraisal);
  std::optional<Appraisal> play_guess(Board& board, const Appraisal& appraisal);
  void teach_ranking(const Appraisal& appraisal);
  void teach_choice(const Appraisal& appraisal);
  std::vector<Branch> open_others(const Board& board, const Appraisal& appraisal);
  bool is_worth_trying(const Candidate& candidate, const Appraisal& appraisal);
  Stretch open(Board& board, Spot spot);
  void describe_line(const Layout& layout, const Frontier& frontier, Spot spot, int depth);
  void continue_line(const Layout& layout, std::optional<Spot> safe, int depth);
  bool follows_safe_square(int depth);
  std::optional<float> value_of(Board& board);
  std::optional<float> value_at_guess(const Board& board);
  void teach(Stretch lessons, std::optional<float> value);
  void add_lesson(const Description& position, float share);
  [[nodiscard]] float weight() const;
  [[nodiscard]] int lesson_count() const { return static_cast<int>(lessons_.value.size()); }

  const Nets& nets_;
  Lessons& lessons_;
  bool deep_;
  chance::Random random_{0};
  /// The chance that the game would have got this far.
  double alive_ = 1;
  Runner main_runner_;
  Runner side_runner_;
  Teacher main_teacher_;
  Teacher side_teacher_;
  WhatIf what_if_;
  Position line_position_;
  Frontier line_frontier_;
  FeatureReader reader_;
  OutcomeReader outcome_reader_;
  /// The values of the guesses met so far, by fingerprint: branches often lead to the same one.
  std::unordered_map<Word, float> values_;
};

}  // namespace minesweeper::trainer
