#pragma once
// How the value of an option is refused, on a command line and in a link alike.

#include <cstdint>
#include <string>

#include "support/io/printable.hpp"

namespace io {

/// What follows the option's name: "takes a whole number from 1 to 9, not 'x'".
inline std::string refusal(const std::string& wanted, const std::string& word) {
  return "takes " + wanted + ", not " + quote(word);
}

inline std::string whole_numbers(std::uint64_t least, std::uint64_t most) {
  return "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
}

}  // namespace io
