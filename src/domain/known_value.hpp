#pragma once

#include <string>

#include "minesweeper/domain/rule_error.hpp"

namespace minesweeper {

/// A caller may have cast any number to an enumeration. Throws RuleError unless it is one of the values up to `last`.
template <class Enum>
Enum known_value(Enum value, Enum last, const char* type) {
  if (static_cast<unsigned>(value) > static_cast<unsigned>(last)) {
    throw RuleError(std::to_string(static_cast<int>(value)) + " is no value of " + type);
  }
  return value;
}

}  // namespace minesweeper
