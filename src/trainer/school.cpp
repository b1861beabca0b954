#include "trainer/school.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <memory>
#include <utility>

#include "trainer/fit_rank.hpp"
#include "trainer/fit_value.hpp"
#include "trainer/self_play.hpp"
#include "trainer/start.hpp"

namespace minesweeper::trainer {
namespace {

// The games of a class share what they have valued, so classes, not threads, divide the work.
constexpr int games_a_class = 500;

template <class List>
void keep_newest(List& lessons, double share) {
  lessons.erase(lessons.begin(),
                lessons.end() - static_cast<std::ptrdiff_t>(static_cast<double>(lessons.size()) * share));
}

// Spreads the deep classes evenly, the first among them.
bool is_deep(int index, double share) { return std::ceil((index + 1) * share) > std::ceil(index * share); }

void move_lessons(Lessons from, Lessons& to) {
  for (; !from.value.empty(); from.value.pop_front()) {
    to.value.push_back(std::move(from.value.front()));
  }
  std::ranges::move(from.choice, std::back_inserter(to.choice));
  std::ranges::move(from.rank, std::back_inserter(to.rank));
}

}  // namespace

// A value travels back only about one guess a round, so many short rounds come first.
std::vector<Round> schedule(int games) {
  const int percent = games / 100;
  std::vector<Round> rounds(20, {percent, 0.2, 3});
  rounds.insert(rounds.end(), 3, {4 * percent, 0.4, 3});
  for (const int share : {8, 12, 14, 16}) {
    rounds.push_back({share * percent, 0.5, 1, 0.5});
  }
  rounds.push_back({games - 82 * percent, 0.7, 3, 0.5});
  return rounds;
}

Lessons School::play(int games, double deep) {
  const std::uint64_t seed = random_.next();
  std::vector<Lessons> classes((games + games_a_class - 1) / games_a_class);
  tbb::parallel_for(0, static_cast<int>(classes.size()), [&](int index) {
    const auto self_play = std::make_unique<SelfPlay>(nets, classes[index], is_deep(index, deep));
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
  keep_newest(lessons_.value, round.kept);
  keep_newest(lessons_.choice, round.kept);
  keep_newest(lessons_.rank, round.kept);
  Lessons fresh = play(round.games, round.deep);
  const Marks marks{fresh.value.size(), value_error(nets.value, fresh.value), choice_regret(nets.value, fresh.choice),
                    rank_regret(nets.rank, fresh.rank)};
  move_lessons(std::move(fresh), lessons_);
  if (!std::exchange(started_, true)) {
    start_nets(nets, lessons_, random_);
  }
  const chance::Random value_random(random_.next());
  const chance::Random rank_random(random_.next());
  tbb::parallel_invoke([&] { fit_value(nets.value, lessons_, round.passes, value_random); },
                       [&] { fit_rank(nets.rank, lessons_.rank, round.passes, rank_random); });
  return marks;
}

}  // namespace minesweeper::trainer
