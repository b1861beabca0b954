#pragma once

#include "bot/survey.hpp"

namespace minesweeper {

/// The 50/50s that may lie ahead. Costs are in bits: a certain 50/50 costs 1.
struct TrapFeatures {
  float cost;
  /// The parts of that cost from traps that have all but closed, and from blocks.
  float closed_cost;
  float block_cost;
  float worst_open_loss;  ///< The greatest chance to lose in one trap that has not closed.
  /// What the looser estimate adds, for pairs on the frontier, pairs in the interior, and blocks.
  float loose_frontier;
  float loose_inner;
  float loose_block;
};

TrapFeatures trap_features(const Survey& survey);

}  // namespace minesweeper
