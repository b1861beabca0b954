#include "play/widgets/mouse.hpp"

#include <utility>

namespace minesweeper::play {
namespace {

using terminal::Button;

Gesture on_the_spot(const terminal::Click& click) { return {click.button, click.point, click.point}; }

}  // namespace

std::optional<Gesture> Mouse::press(const terminal::Click& click, bool is_instant) {
  if (is_wheel(click.button)) {
    return on_the_spot(click);
  }
  learn_from(click);
  return releases_ == Releases::not_sent ? on_the_spot(click) : hold(click, is_instant);
}

std::optional<Gesture> Mouse::release(terminal::Point point) {
  releases_ = Releases::sent;
  const std::optional<terminal::Click> held = std::exchange(held_, std::nullopt);
  return held ? std::optional(Gesture{held->button, held->point, point}) : std::nullopt;
}

void Mouse::learn_from(const terminal::Click& click) {
  if (releases_ == Releases::unknown && !pressed_.insert(click.button).second) {
    releases_ = Releases::not_sent;
    let_go();
  }
}

std::optional<Gesture> Mouse::hold(const terminal::Click& click, bool is_instant) {
  if (holds_another(click.button)) {
    held_ = {Button::middle, click.point};
  } else if (is_instant) {
    return on_the_spot(click);
  } else {
    held_ = click;
  }
  return std::nullopt;
}

bool Mouse::holds_another(Button button) const { return held_ && held_->button != button; }

}  // namespace minesweeper::play
