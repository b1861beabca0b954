#include "review/drill/mistake_puzzles.hpp"

#include <iterator>

#include "support/chance/random.hpp"

namespace minesweeper {

void MistakePuzzles::add(const GameStudy& game) {
  for (const Moment& moment : game.moments) {
    if (moment.mistake) {
      offer(moment);
    }
  }
}

std::vector<Puzzle> MistakePuzzles::puzzles() const {
  std::vector<Puzzle> puzzles;
  puzzles.reserve(by_rank_.size());
  for (const auto& [rank, puzzle] : by_rank_) {
    puzzles.push_back(puzzle);
  }
  return puzzles;
}

bool MistakePuzzles::is_wanted(const Moment& mistake) const {
  return !only_ || only_ == mistake.skill.name() || only_ == text::name_of(mistake.mistake->verdict);
}

bool MistakePuzzles::has_room_for(std::uint64_t rank) const {
  return by_rank_.size() < count_ || by_rank_.upper_bound(rank) != by_rank_.end();
}

void MistakePuzzles::offer(const Moment& mistake) {
  const std::uint64_t rank = chance::derive_seed(seed_, puzzle_id(mistake));
  if (is_wanted(mistake) && has_room_for(rank)) {
    keep(rank, puzzle_of(mistake));
  }
}

void MistakePuzzles::keep(std::uint64_t rank, std::optional<Puzzle> puzzle) {
  if (puzzle) {
    by_rank_.try_emplace(rank, std::move(*puzzle));
  }
  if (by_rank_.size() > count_) {
    by_rank_.erase(std::prev(by_rank_.end()));
  }
}

}  // namespace minesweeper
