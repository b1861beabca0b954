#pragma once

#include <string>
#include <string_view>

#include "bot/nets.hpp"

namespace minesweeper::trainer {

/// The text of src/bot/weights.inc: a comment with the command, then each float's bits as a C++ literal.
std::string weights_text(const Nets& nets, std::string_view command);

}  // namespace minesweeper::trainer
