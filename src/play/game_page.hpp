#pragma once

#include "play/assistance.hpp"
#include "play/board_panel.hpp"
#include "play/page.hpp"

namespace minesweeper::play {

class GamePage : public Page {
 public:
  explicit GamePage(Session& session);

  void draw(Canvas& canvas) const override;
  void click(const terminal::Click& click) override;
  void pass(Millis time) override;
  [[nodiscard]] std::optional<Millis> next_change() const override;

 private:
  void bind_cursor();
  void bind_commands();
  void click_square(terminal::Button button, Square square);
  void open_or_chord();
  void toggle_flag();
  void toggle_sound();
  void when_over(Key key, const std::function<void()>& deed);
  [[nodiscard]] Caption caption() const;
  [[nodiscard]] Text guidance() const;
  [[nodiscard]] std::optional<Millis> next_second() const;

  Session& session_;
  Table& table_;
  Assistance assistance_;
};

}  // namespace minesweeper::play
