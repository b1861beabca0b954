#pragma once

#include <string>

#include "bot/nets.hpp"
#include "trainer/lessons.hpp"

namespace minesweeper::trainer {

/// A line for each input of each net, in the order of the features: how much worse the net does on these lessons, in
/// millionths, when that input is held at its mean. An input near 0 does not earn its place.
std::string importance_table(const Nets& nets, const Lessons& lessons);

}  // namespace minesweeper::trainer
