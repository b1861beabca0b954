#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "arena/contestant.hpp"
#include "arena/pairing.hpp"

namespace minesweeper::arena {

/// One layout, played by every entrant.
struct Round {
  std::uint64_t index = 0;
  std::optional<std::uint64_t> seed;
  std::vector<Score> scores;
};

/// One player's totals.
struct Standing {
  /// The name that it gave first; empty if it gave none.
  std::string name;
  std::uint64_t wins = 0;
  /// By Fault.
  std::array<std::uint64_t, 3> faults{};
  /// The game of its first foul, or `most_games`, and what it did there.
  std::uint64_t first_foul = most_games;
  std::string first_foul_account;
  /// For each player, the games that this one won and that one lost.
  std::vector<std::uint64_t> outplayed;

  [[nodiscard]] std::uint64_t count(Fault fault) const { return faults.at(static_cast<std::size_t>(fault)); }
  Standing& operator+=(const Standing& other);
};

struct Standings {
  explicit Standings(std::size_t player_count);

  void add(const Round& round);
  Standings& operator+=(const Standings& other);
  [[nodiscard]] Pairing pairing(std::size_t first, std::size_t second) const;
  /// Every two players, once.
  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> pairs() const;

  std::uint64_t games = 0;
  std::vector<Standing> players;
};

}  // namespace minesweeper::arena
