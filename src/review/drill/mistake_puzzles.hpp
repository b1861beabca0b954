#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "review/drill/puzzle.hpp"
#include "review/drill/standings.hpp"

namespace minesweeper {

/// Draws different puzzles from the mistakes of any number of games, and holds no more than it was asked for. The seed
/// gives each puzzle a rank, within its standing, so the order of the games does not change the draw.
class MistakePuzzles {
 public:
  /// `only` is the name of a skill or of a verdict.
  MistakePuzzles(std::size_t count, std::uint64_t seed, std::optional<std::string> only = {}, Standings standings = {})
      : count_(count), seed_(seed), only_(std::move(only)), standings_(std::move(standings)) {}

  void add(const GameStudy& game);
  [[nodiscard]] std::vector<Puzzle> puzzles() const;
  /// Tells how many positions were drawn but were too tangled to count, if any were.
  void warn_of_tangles(const std::function<void(const std::string&)>& warn) const;

 private:
  using Rank = std::pair<Standing, std::uint64_t>;

  [[nodiscard]] bool is_wanted(const Moment& mistake) const;
  [[nodiscard]] bool has_room_for(Rank rank) const;
  void offer(const Moment& mistake);
  void keep(Rank rank, std::optional<Puzzle> puzzle);

  std::size_t count_;
  std::uint64_t seed_;
  std::optional<std::string> only_;
  Standings standings_;
  std::map<Rank, Puzzle> by_rank_;
  std::set<Rank> tangled_;
};

}  // namespace minesweeper
