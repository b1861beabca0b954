#pragma once

#include <optional>
#include <set>

#include "support/terminal/event.hpp"

namespace minesweeper::play {

constexpr bool is_wheel(terminal::Button button) {
  return button == terminal::Button::wheel_up || button == terminal::Button::wheel_down;
}

/// A whole click: where its button went down, and where it came up. If those are on different things, it was cancelled.
struct Gesture {
  terminal::Button button = terminal::Button::left;
  terminal::Point pressed{};
  terminal::Point released{};
};

/// Pairs presses with releases. Two buttons at once are the middle one. A terminal that sends no releases shows it by a
/// second press of a button that is still down, and from then on each press is a whole click.
class Mouse {
 public:
  /// The wheel acts at once, and so does a button that `is_instant`, such as one that flags.
  std::optional<Gesture> press(const terminal::Click& click, bool is_instant);
  std::optional<Gesture> release(terminal::Point point);
  /// The button that is down will do nothing.
  void let_go() { held_.reset(); }

 private:
  enum class Releases { unknown, sent, not_sent };

  void learn_from(const terminal::Click& click);
  std::optional<Gesture> hold(const terminal::Click& click, bool is_instant);
  [[nodiscard]] bool holds_another(terminal::Button button) const;

  std::optional<terminal::Click> held_;
  Releases releases_ = Releases::unknown;
  /// The buttons that went down before any release came.
  std::set<terminal::Button> pressed_;
};

}  // namespace minesweeper::play
