#include "solver/proof_patterns.hpp"

#include <algorithm>
#include <iterator>

namespace minesweeper::proof {
namespace {

/// Adds what `other` tells about the squares that only `clue` touches.
void argue_by_overlap(const Clue& clue, const Clue& other, std::vector<Argument>& arguments) {
  std::vector<Spot> own;
  std::ranges::set_difference(clue.squares, other.squares, std::back_inserter(own));
  const int shared = clue.squares.size() - static_cast<int>(own.size());
  const int fewest_shared = other.need - (other.squares.size() - shared);
  const int most_shared = other.need;
  if (fewest_shared == clue.need) {
    arguments.push_back({false, own, {clue, other}});
  }
  if (clue.need - most_shared == std::ssize(own)) {
    arguments.push_back({true, own, {clue, other}});
  }
}

}  // namespace

std::vector<Argument> arguments_from_one(const Evidence& evidence, Spot number) {
  const Clue clue = evidence.clue_at(number);
  if (!clue.is_decisive()) {
    return {};
  }
  return {{clue.need > 0, {clue.squares.begin(), clue.squares.end()}, {clue}}};
}

std::vector<Argument> arguments_from_two(const Evidence& evidence, Spot number) {
  const Clue clue = evidence.clue_at(number);
  std::vector<Argument> arguments;
  for (const Clue& other : evidence.clues_at(evidence.numbers_linked_to(number))) {
    argue_by_overlap(clue, other, arguments);
    argue_by_overlap(other, clue, arguments);
  }
  return arguments;
}

}  // namespace minesweeper::proof
