#pragma once

#include <stdexcept>

namespace minesweeper {

/// A request that the rules cannot meet, such as more mines than squares. The message names the cause.
class RuleError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace minesweeper
