#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "formats/format.hpp"

namespace minesweeper::testing {

/// Reads any bytes as the format that they seem to have, and as each of `formats`. Aborts unless each reader either
/// refuses them as bad input, or gives something that survives being written and read again.
void hold_to_promises(const std::uint8_t* data, std::size_t size, Content wanted,
                      std::initializer_list<Format> formats);

}  // namespace minesweeper::testing
