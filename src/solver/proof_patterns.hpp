#pragma once

#include <vector>

#include "solver/proof_clue.hpp"
#include "solver/proof_evidence.hpp"

// The arguments that a player sees at a glance. They are nearly all of a game, and take no search.
namespace minesweeper::proof {

/// What a number proves alone, if anything.
std::vector<Argument> arguments_from_one(const Evidence& evidence, Spot number);

/// What it proves together with one other, by the mines that their shared squares can hold.
std::vector<Argument> arguments_from_two(const Evidence& evidence, Spot number);

}  // namespace minesweeper::proof
