#pragma once

#include <string>

#include "play/record.hpp"

namespace minesweeper::play {

/// A game that has begun, as a RAWVF file.
std::string replay_of(const Record& record);

}  // namespace minesweeper::play
