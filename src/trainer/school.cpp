#include "trainer/school.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "trainer/fit.hpp"
#include "trainer/self_play.hpp"

namespace minesweeper::trainer {
namespace {

// The games of a class share what they have valued, so classes, not threads, divide the work.
constexpr int games_a_class = 500;

template <class Lesson>
void keep_newest(std::vector<Lesson>& lessons, double share) {
  lessons.erase(lessons.begin(),
                lessons.end() - static_cast<std::ptrdiff_t>(static_cast<double>(lessons.size()) * share));
}

void move_lessons(Lessons from, Lessons& to) {
  to.value.insert(to.value.end(), from.value.begin(), from.value.end());
  std::ranges::move(from.rank, std::back_inserter(to.rank));
}

}  // namespace

// A value travels back only about one guess a round, so many short rounds come first.
std::vector<Round> schedule(int games) {
  const int percent = games / 100;
  std::vector<Round> rounds(20, {percent, 0.2, 3});
  rounds.insert(rounds.end(), 4, {4 * percent, 0.4, 3});
  rounds.insert(rounds.end(), {{12 * percent, 0.6, 3}, {22 * percent, 0.8, 3}, {games - 70 * percent, 0.9, 5}});
  return rounds;
}

Lessons School::play(int games) {
  const std::uint64_t seed = random_.next();
  std::vector<Lessons> classes((games + games_a_class - 1) / games_a_class);
  tbb::parallel_for(0, static_cast<int>(classes.size()), [&](int index) {
    const auto self_play = std::make_unique<SelfPlay>(nets, classes[index]);
    for (int game = index * games_a_class; game < std::min(games, (index + 1) * games_a_class); ++game) {
      self_play->play(chance::derive_seed(seed, game));
    }
  });
  Lessons all;
  for (Lessons& lessons : classes) {
    move_lessons(std::move(lessons), all);
  }
  return all;
}

Marks School::teach(const Round& round) {
  Lessons fresh = play(round.games);
  const Marks marks{fresh.value.size(), value_error(nets.value, fresh.value), rank_regret(nets.rank, fresh.rank)};
  keep_newest(lessons_.value, round.kept);
  keep_newest(lessons_.rank, round.kept);
  move_lessons(std::move(fresh), lessons_);
  if (!std::exchange(started_, true)) {
    start_nets(nets, lessons_, random_);
  }
  const chance::Random value_random(random_.next());
  const chance::Random rank_random(random_.next());
  tbb::parallel_invoke([&] { fit_value(nets.value, lessons_.value, round.passes, value_random); },
                       [&] { fit_rank(nets.rank, lessons_.rank, round.passes, rank_random); });
  return marks;
}

}  // namespace minesweeper::trainer
