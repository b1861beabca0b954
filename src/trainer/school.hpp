#pragma once

#include <cstdint>
#include <vector>

#include "bot/nets.hpp"
#include "trainer/lessons.hpp"

namespace minesweeper::trainer {

/// Some games of self-play, then a fit to their lessons and to the newest of the old ones.
struct Round {
  int games = 0;
  /// The share of the old lessons that is kept.
  double kept = 0;
  int passes = 0;
  /// The share of the games whose guesses are searched deeply.
  double deep = 0;
};

/// The games of self-play behind the released weights.
inline constexpr int released_games = 800'000;

/// Shares out the games among the rounds.
std::vector<Round> schedule(int games);

/// How the nets did on a round's lessons before they had studied them.
struct Marks {
  std::size_t lessons = 0;
  double value_error = 0;
  double choice_regret = 0;
  double rank_regret = 0;
};

/// Trains nets from nothing. The same seed and rounds give the same weights on any number of threads.
class School {
 public:
  explicit School(std::uint64_t seed) : random_(seed) {}

  Marks teach(const Round& round);
  /// Lessons from new games with the nets as they are.
  Lessons play(int games, double deep);

  Nets nets{};

 private:
  chance::Random random_;
  Lessons lessons_;
  bool started_ = false;
};

}  // namespace minesweeper::trainer
