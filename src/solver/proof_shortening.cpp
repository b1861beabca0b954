#include "solver/proof_shortening.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace minesweeper::proof {
namespace {

using NumberSet = std::vector<Spot>;

/// Doubles the head of the list until it is enough, so that a local matter never costs the whole board.
std::optional<Clues> sufficient_head(const Clues& clues, const Sufficiency& is_enough) {
  Clues head;
  while (!is_enough(head)) {
    if (head.size() == clues.size()) {
      return std::nullopt;
    }
    head.assign(clues.begin(), clues.begin() + std::min(std::ssize(clues), 2 * std::ssize(head) + 1));
  }
  return head;
}

Clues pruned_from_the_end(Clues clues, const Sufficiency& is_enough) {
  for (auto index = std::ssize(clues); index-- > 0;) {
    Clues fewer = clues;
    fewer.erase(fewer.begin() + index);
    if (is_enough(fewer)) {
      clues = std::move(fewer);
    }
  }
  return clues;
}

void add_extensions(const Evidence& evidence, const NumberSet& set, std::vector<NumberSet>& larger) {
  for (const Spot member : set) {
    for (const Spot linked : evidence.numbers_linked_to(member)) {
      larger.push_back(set);
      larger.back().push_back(linked);
      sort_without_repeats(larger.back());
    }
  }
}

std::vector<NumberSet> one_larger(const Evidence& evidence, const std::vector<NumberSet>& sets, std::size_t size) {
  std::vector<NumberSet> larger;
  for (const NumberSet& set : sets) {
    add_extensions(evidence, set, larger);
  }
  std::erase_if(larger, [size](const NumberSet& set) { return set.size() < size; });
  sort_without_repeats(larger);
  return larger;
}

std::vector<NumberSet> singly(const std::vector<Spot>& numbers) {
  std::vector<NumberSet> sets;
  std::ranges::transform(numbers, std::back_inserter(sets), [](Spot number) { return NumberSet{number}; });
  return sets;
}

std::optional<Clues> first_sufficient(const Evidence& evidence, const std::vector<NumberSet>& sets,
                                      const Sufficiency& is_enough) {
  const auto found =
      std::ranges::find_if(sets, [&](const NumberSet& set) { return is_enough(evidence.clues_at(set)); });
  return found == sets.end() ? std::nullopt : std::optional(evidence.clues_at(*found));
}

}  // namespace

std::optional<Clues> without_spares(const Clues& clues, const Sufficiency& is_enough) {
  const std::optional<Clues> head = sufficient_head(clues, is_enough);
  return head ? std::optional(pruned_from_the_end(*head, is_enough)) : std::nullopt;
}

std::optional<Clues> smallest_linked_set(const Evidence& evidence, const std::vector<Spot>& numbers, std::size_t most,
                                         const Sufficiency& is_enough) {
  std::vector<NumberSet> sets = singly(numbers);
  std::optional<Clues> found = first_sufficient(evidence, sets, is_enough);
  for (std::size_t size = 2; size <= most && !found; ++size) {
    sets = one_larger(evidence, sets, size);
    found = first_sufficient(evidence, sets, is_enough);
  }
  return found;
}

}  // namespace minesweeper::proof
