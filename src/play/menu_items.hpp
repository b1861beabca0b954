#pragma once

#include <functional>
#include <vector>

#include "play/session.hpp"

namespace minesweeper::play {

/// A line of the menu: a command, or a setting with its value.
struct MenuItem {
  Text label{};
  /// Empty for a command.
  Text value{};
  /// Turns a setting one step either way. A command takes only +1.
  std::function<void(int)> turn{};
  /// Set for a number, which can be typed.
  std::function<void(int)> set{};
  bool starts_group = false;
};

/// The menu as it stands now. `draft` is the level as it was entered: its mines outlast a size that is too small for
/// them, such as the 1 on the way to typing 16.
std::vector<MenuItem> menu_items(Session& session, Level& draft);

}  // namespace minesweeper::play
