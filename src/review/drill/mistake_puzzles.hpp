#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "review/drill/puzzle.hpp"

namespace minesweeper {

/// Draws different puzzles from the mistakes of any number of games, and holds no more than it was asked for. The seed
/// gives each puzzle a rank, so the order of the games does not change the draw.
class MistakePuzzles {
 public:
  /// `only` is the name of a skill or of a verdict.
  MistakePuzzles(std::size_t count, std::uint64_t seed, std::optional<std::string> only = {})
      : count_(count), seed_(seed), only_(std::move(only)) {}

  void add(const GameStudy& game);
  [[nodiscard]] std::vector<Puzzle> puzzles() const;

 private:
  [[nodiscard]] bool is_wanted(const Moment& mistake) const;
  [[nodiscard]] bool has_room_for(std::uint64_t rank) const;
  void offer(const Moment& mistake);
  void keep(std::uint64_t rank, std::optional<Puzzle> puzzle);

  std::size_t count_;
  std::uint64_t seed_;
  std::optional<std::string> only_;
  std::map<std::uint64_t, Puzzle> by_rank_;
};

}  // namespace minesweeper
