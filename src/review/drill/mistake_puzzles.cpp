#include "review/drill/mistake_puzzles.hpp"

#include <iterator>

#include "render/words.hpp"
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

void MistakePuzzles::warn_of_tangles(const std::function<void(const std::string&)>& warn) const {
  if (!tangled_.empty()) {
    warn("passed over " + counted(std::ssize(tangled_), "position") + " too tangled to count exactly");
  }
}

bool MistakePuzzles::is_wanted(const Moment& mistake) const {
  return !only_ || only_ == mistake.skill.name() || only_ == text::name_of(mistake.mistake->verdict);
}

bool MistakePuzzles::has_room_for(Rank rank) const {
  return by_rank_.size() < count_ || by_rank_.upper_bound(rank) != by_rank_.end();
}

void MistakePuzzles::offer(const Moment& mistake) {
  const std::uint64_t id = puzzle_id(mistake);
  const Rank rank{standings_.of(id), chance::derive_seed(seed_, id)};
  if (is_wanted(mistake) && has_room_for(rank)) {
    keep(rank, puzzle_of(mistake));
  }
}

void MistakePuzzles::keep(Rank rank, std::optional<Puzzle> puzzle) {
  if (puzzle) {
    by_rank_.try_emplace(rank, std::move(*puzzle));
  } else {
    tangled_.insert(rank);
  }
  if (by_rank_.size() > count_) {
    by_rank_.erase(std::prev(by_rank_.end()));
  }
}

}  // namespace minesweeper
