#include "play/drill/sitting.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "review/drill/pattern_puzzles.hpp"

namespace minesweeper::play {

Sitting::Sitting(std::vector<Puzzle> puzzles)
    : puzzles_(std::move(puzzles)), misses_(puzzles_.size()), queue_(puzzles_.size()) {
  std::iota(queue_.begin(), queue_.end(), 0);
}

std::optional<std::string> Sitting::most_missed_pattern() const {
  std::map<std::string, int> by_skill;
  for (std::size_t index = 0; index < puzzles_.size(); ++index) {
    by_skill[puzzles_[index].moment.skill.name()] += misses_[index];
  }
  const auto misses_of = [&by_skill](const std::string& name) { return by_skill[name]; };
  const std::string& worst = *std::ranges::max_element(pattern_names(), {}, misses_of);
  return misses_of(worst) > 0 ? std::optional(worst) : std::nullopt;
}

void Sitting::settle(bool is_solved) {
  queue_.pop_front();
  if (is_solved) {
    note_solved();
  } else {
    note_missed();
  }
}

void Sitting::note_solved() {
  if (was_missed()) {
    --score_.unsolved;
    ++score_.later;
  } else {
    ++score_.first_time;
  }
}

void Sitting::note_missed() {
  constexpr int most_tries = 3;
  constexpr int others_between = 3;
  if (!was_missed()) {
    ++score_.unsolved;
  }
  if (++misses_.at(current_) < most_tries) {
    queue_.insert(queue_.begin() + std::min(others_between, to_go()), current_);
  }
}

}  // namespace minesweeper::play
