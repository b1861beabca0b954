#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/contestant.hpp"

namespace minesweeper::arena {

/// One duty of a player, and how it met it.
struct Finding {
  std::string duty;
  std::optional<Foul> foul;
  std::string dialogue;
};

/// Tries a program on each duty of the protocol, in a new process each time. Winning is not one of them.
/// If it fails the first, the greeting, no other can be tried. Throws BadCommand or Stopped.
std::vector<Finding> check_compliance(const std::string& command, const Conditions& conditions, const StopFlag& stop);

bool complies(const std::vector<Finding>& findings);

}  // namespace minesweeper::arena
