#pragma once

#include <vector>

#include "play/page.hpp"

namespace minesweeper::play {

/// Steps through a finished game. Each move that opened something is shown on the board before it, with the risks as
/// they stood and `review`'s opinion.
class ReviewPage : public Page {
 public:
  explicit ReviewPage(Session& session);

  void draw(Canvas& canvas) const override;

 private:
  void show(int move);
  void show_previous_guess();
  [[nodiscard]] Opinion opinion() const;
  [[nodiscard]] Opinion opinion_of_survived_move() const;
  /// The square that the move risked most, unless it was provably safe.
  [[nodiscard]] std::optional<Square> guessed_square() const;
  [[nodiscard]] const Step& step() const { return record_.steps.at(moves_.at(move_)); }
  [[nodiscard]] int last_move() const { return static_cast<int>(moves_.size()) - 1; }

  Table& table_;
  const Record& record_;
  /// The indexes of the steps that open or chord.
  std::vector<std::size_t> moves_;
  int move_ = 0;
  Game before_;
  std::optional<Odds> odds_;
  Opinion opinion_;
};

}  // namespace minesweeper::play
