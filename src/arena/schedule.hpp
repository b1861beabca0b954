#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "minesweeper/domain/deal.hpp"

namespace minesweeper::arena {

/// The most games of a run, which keeps its fixed-point sums inside 64 bits.
inline constexpr std::uint64_t most_games = 10'000'000'000;

/// Every `count`th game of a run. The first shard is number 1, and starts with game 0.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;

  [[nodiscard]] bool holds(std::uint64_t game) const { return game % count == number - 1; }
  [[nodiscard]] std::uint64_t share_of(std::uint64_t games) const { return (games + count - number) / count; }
};

/// Which games a run plays.
struct Plan {
  /// Nothing where the layouts are given and not dealt.
  std::optional<Setup> setup;
  /// The run's seed, or a hash of the given layouts and their starts.
  std::uint64_t seed = 0;
  /// In all shards together.
  std::uint64_t games = 0;
  Shard shard;
};

struct Game {
  std::uint64_t index = 0;
  /// Nothing for a given layout.
  std::optional<std::uint64_t> seed;
  Layout layout;
  Square start;
};

/// A game that has its place in the run. Dealing waits until a thread plays it.
struct Ticket {
  std::uint64_t index = 0;
  int area = 0;
  std::optional<Game> given;
};

struct GivenBoard {
  Layout layout;
  Square start;
};

/// Yields boards one by one, and then nothing.
using BoardSource = std::function<std::optional<GivenBoard>()>;

/// The games of one shard, in order. A game depends only on the plan and its index.
class Schedule {
 public:
  /// Throws RuleError if no layout meets the setup.
  Schedule(const Setup& setup, std::uint64_t seed, std::uint64_t games, Shard shard = {});
  explicit Schedule(BoardSource boards, Shard shard = {});

  std::optional<Ticket> next() { return plan_.setup ? next_deal() : next_board(); }
  /// Any thread may call this, even during `next`.
  [[nodiscard]] Game game_of(Ticket ticket) const;
  /// For given boards, `seed` and `games` cover those read so far.
  [[nodiscard]] const Plan& plan() const { return plan_; }

 private:
  std::optional<Ticket> next_deal();
  std::optional<Ticket> next_board();

  Plan plan_;
  BoardSource boards_;
  std::uint64_t dealt_ = 0;
};

/// A hash that goes on with one more square.
std::uint64_t hash_with(std::uint64_t hash, Square square);

}  // namespace minesweeper::arena
