#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "play/pages/session.hpp"
#include "play/widgets/canvas.hpp"
#include "play/widgets/mouse.hpp"

namespace minesweeper::play {

/// One full screen of the game, and what its keys do.
class Page {
 public:
  Page() = default;
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  virtual ~Page() = default;

  virtual void draw(Canvas& canvas) const = 0;
  /// Time passes only on the pages of a game in play, so the clock stops while the board is hidden.
  virtual void pass(Millis /*time*/) {}
  [[nodiscard]] virtual std::optional<Millis> next_change() const { return std::nullopt; }
  /// Called after each event, to take the results that have arrived from the background.
  virtual void collect() {}

  void press(Key key) {
    if (handlers_.contains(key)) {
      handlers_.at(key)();
    }
  }

  /// A button has gone down. Returns whether it acts now, and not on its release.
  virtual bool push(const terminal::Click& /*click*/) { return false; }

  /// A click that stands for no key. By default the wheel is the arrows up and down.
  virtual void click(const Gesture& click) {
    if (click.button == terminal::Button::wheel_up) {
      press(keys::up);
    } else if (click.button == terminal::Button::wheel_down) {
      press(keys::down);
    }
  }

 protected:
  /// Each of the keys will call the handler.
  void bind(const std::u32string& keys, const std::function<void()>& handler) {
    for (const Key key : keys) {
      handlers_[key] = handler;
    }
  }

  void bind_cursor(Viewport& viewport) {
    const auto moving = [&viewport](int rows, int columns) {
      return [=, &viewport] { viewport.go_to({viewport.cursor().row + rows, viewport.cursor().column + columns}); };
    };
    bind({keys::up}, moving(-1, 0));
    bind({keys::down}, moving(1, 0));
    bind({keys::left}, moving(0, -1));
    bind({keys::right}, moving(0, 1));
    bind({keys::home}, moving(0, -longest_side));
    bind({keys::end}, moving(0, longest_side));
  }

  /// False for any other button.
  static bool scroll_by_wheel(terminal::Button button, Viewport& viewport) {
    constexpr int wheel_rows = 3;
    if (is_wheel(button)) {
      viewport.scroll(button == terminal::Button::wheel_up ? -wheel_rows : wheel_rows, 0);
    }
    return is_wheel(button);
  }

  void bind_scrolling(Viewport& viewport) {
    bind({U'K', keys::page_up}, [&viewport] { viewport.scroll_by_halves(-1, 0); });
    bind({U'J', keys::page_down}, [&viewport] { viewport.scroll_by_halves(1, 0); });
    bind(U"H", [&viewport] { viewport.scroll_by_halves(0, -1); });
    bind(U"L", [&viewport] { viewport.scroll_by_halves(0, 1); });
  }

  /// Puts the cursor on the first number of a passage, or else on the first square that it weighs, or else on this one.
  static void scroll_to(const Lights& lights, Square otherwise, Viewport& viewport) {
    const std::vector<Square>& squares = lights.clues.empty() ? lights.undecided : lights.clues;
    viewport.go_to(squares.empty() ? otherwise : squares.front());
  }

 private:
  std::map<Key, std::function<void()>> handlers_;
};

// One for each PageName. The session must outlive the page.
std::unique_ptr<Page> game_page(Session& session);
std::unique_ptr<Page> resume_page(Session& session);
std::unique_ptr<Page> give_up_page(Session& session);
std::unique_ptr<Page> review_page(Session& session);
std::unique_ptr<Page> menu_page(Session& session);
std::unique_ptr<Page> best_times_page(Session& session);
std::unique_ptr<Page> how_to_play_page(Session& session);
std::unique_ptr<Page> about_page(Session& session);

}  // namespace minesweeper::play
