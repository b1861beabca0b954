#pragma once
// The game for a person. `App` gives each event to the open `Page`, which acts on the `Session`, and draws that page on
// a new `Canvas`. Time is an event too, and all else from outside comes through `Platform`, so tests need no terminal,
// clock or thread. Each part uses only those below it:
//
//     drill     puzzles on the same screen: an app, a sitting and pages of its own
//     pages     the screens with their keys, and the session that they share
//     widgets   the canvas, the board, its viewport and animations, the colours, the mouse
//     storage   settings, best times, the database of games and answers, and the last replay
//     model     a game with its clock, record and replay; hints; background tasks; what `review` says of a move
//     words     text in English and Spanish at once

#include "play/pages/paged_app.hpp"

namespace minesweeper::play {

/// The whole game, without a terminal: events go in, and screens come out.
class App : public PagedApp {
 public:
  /// Throws RuleError if the options cannot be met.
  App(Platform& platform, const LaunchOptions& options);

  [[nodiscard]] const Desk& desk() const override { return session_; }
  void close() override { session_.close(); }
  [[nodiscard]] const Storage& storage() const { return session_.storage(); }
  [[nodiscard]] bool shows_a_loss() { return session_.active().game.result() == Result::lost; }

 private:
  void resize(Extent window) override { session_.resize(window); }
  /// Clears the notices, and stops the bot.
  bool interrupt() override;
  void turn_page() override;
  void save_progress() override { session_.save_progress(); }
  void load_page();

  Session session_;
  PageName page_name_ = PageName::game;
};

}  // namespace minesweeper::play
