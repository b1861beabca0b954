#include "arena/standings.hpp"

#include <algorithm>
#include <functional>

namespace minesweeper::arena {
namespace {

Standing standing_after(const Round& round, const Score& score) {
  Standing standing;
  standing.name = score.name;
  standing.wins = static_cast<std::uint64_t>(score.won);
  for (const Score& rival : round.scores) {
    standing.outplayed.push_back(standing.wins * static_cast<std::uint64_t>(!rival.won));
  }
  if (score.foul) {
    standing.faults.at(static_cast<std::size_t>(score.foul->fault())) = 1;
    standing.first_foul = round.index;
    standing.first_foul_account = score.foul->what();
  }
  return standing;
}

}  // namespace

Standing& Standing::operator+=(const Standing& other) {
  if (name.empty()) {
    name = other.name;
  }
  wins += other.wins;
  std::ranges::transform(faults, other.faults, faults.begin(), std::plus());
  std::ranges::transform(outplayed, other.outplayed, outplayed.begin(), std::plus());
  if (other.first_foul < first_foul) {
    first_foul = other.first_foul;
    first_foul_account = other.first_foul_account;
  }
  return *this;
}

Standings::Standings(std::size_t player_count) : players(player_count) {
  for (Standing& player : players) {
    player.outplayed.resize(player_count);
  }
}

void Standings::add(const Round& round) {
  ++games;
  for (std::size_t player = 0; player < players.size(); ++player) {
    players[player] += standing_after(round, round.scores.at(player));
  }
}

Standings& Standings::operator+=(const Standings& other) {
  games += other.games;
  for (std::size_t player = 0; player < players.size(); ++player) {
    players[player] += other.players.at(player);
  }
  return *this;
}

std::vector<std::pair<std::size_t, std::size_t>> Standings::pairs() const {
  std::vector<std::pair<std::size_t, std::size_t>> all;
  for (std::size_t first = 0; first < players.size(); ++first) {
    for (std::size_t second = first + 1; second < players.size(); ++second) {
      all.emplace_back(first, second);
    }
  }
  return all;
}

Pairing Standings::pairing(std::size_t first, std::size_t second) const {
  return {games, players.at(first).outplayed.at(second), players.at(second).outplayed.at(first)};
}

}  // namespace minesweeper::arena
