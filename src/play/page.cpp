#include "play/page.hpp"

namespace minesweeper::play {

void Page::press(Key key) {
  if (deeds_.contains(key)) {
    deeds_.at(key)();
  }
}

void Page::click(const terminal::Click& click) {
  if (click.button == terminal::Button::wheel_up) {
    press(keys::up);
  } else if (click.button == terminal::Button::wheel_down) {
    press(keys::down);
  }
}

void Page::bind(std::u32string_view keys, const std::function<void()>& deed) {
  for (const Key key : keys) {
    bind(key, deed);
  }
}

void Page::bind_scrolling(Viewport& viewport) {
  const auto scrolling = [&viewport](int down, int right) {
    return [=, &viewport] {
      viewport.scroll(down * (viewport.shown().rows + 1) / 2, right * (viewport.shown().columns + 1) / 2);
    };
  };
  bind(std::u32string{U'K', keys::page_up}, scrolling(-1, 0));
  bind(std::u32string{U'J', keys::page_down}, scrolling(1, 0));
  bind(U'H', scrolling(0, -1));
  bind(U'L', scrolling(0, 1));
}

}  // namespace minesweeper::play
