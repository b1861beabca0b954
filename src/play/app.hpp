#pragma once
// The game for a person. `App` gives each event to the open `Page`, which acts on the `Session`, and draws that page on
// a new `Canvas`. Time is an event too, and all else from outside comes through `Platform`, so tests need no terminal,
// clock or thread. Each part uses only those below it:
//
//     pages     the screens with their keys, and the session that they share
//     widgets   the canvas, the board, its viewport and animations, the colours, the mouse
//     storage   settings, best times, the database of games and the last replay
//     model     a game with its clock, record and replay; hints; background tasks; what `review` says of a move
//     words     text in English and Spanish at once

#include <memory>

#include "play/pages/page.hpp"
#include "support/terminal/event_loop.hpp"

namespace minesweeper::play {

/// The whole game, without a terminal: events go in, and screens come out.
class App : public terminal::Model {
 public:
  /// Throws RuleError if the options cannot be met.
  App(Platform& platform, const LaunchOptions& options);

  void handle(const terminal::Event& event) override;
  [[nodiscard]] terminal::Screen draw() const override { return painted().screen(); }
  [[nodiscard]] std::optional<Millis> next_change() const override { return page_->next_change(); }
  [[nodiscard]] bool is_done() const override { return is_done_; }

  /// Call it however the run ends.
  void close() { session_.close(); }
  [[nodiscard]] const Storage& storage() const { return session_.storage(); }
  [[nodiscard]] Language language() const { return session_.language(); }

 private:
  void take(Key key);
  void take(const terminal::Click& click);
  void take(const terminal::Release& release) { follow(mouse_.release(release.point)); }
  void take(const terminal::Resize& resize) { session_.resize(resize.extent); }
  void take(const terminal::Tick& tick) { page_->pass(tick.passed); }
  void follow(const std::optional<Gesture>& gesture);
  void click(const Gesture& gesture);
  void type(const std::u32string& keys);
  /// Those that a click there stands for, such as a shortcut's.
  [[nodiscard]] std::u32string keys_for(terminal::Button button, Point point) const;
  /// Any input clears the notices and stops the bot. Returns whether the bot was playing: then it does nothing else.
  bool interrupt();
  void click_page(const Gesture& gesture);
  void press(Key key);
  void load_page();
  [[nodiscard]] Canvas painted() const;

  Session session_;
  PageName page_name_ = PageName::game;
  std::unique_ptr<Page> page_;
  Mouse mouse_;
  bool is_done_ = false;
};

}  // namespace minesweeper::play
