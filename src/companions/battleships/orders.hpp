#pragma once

#include <string_view>

#include "companions/battleships/ship.hpp"

// What a player types, in any case and with any spaces. Each reader throws Refusal.
namespace battleships {

/// `B7`.
Square read_square(std::string_view text);

/// `B7 across` or `B7 down`, or with just the first letter of either.
Placement read_placement(std::string_view text);

}  // namespace battleships
