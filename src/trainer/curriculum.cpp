#include "trainer/curriculum.hpp"

#include <array>

namespace minesweeper::trainer {
namespace {

Level any_level(chance::Random& random) {
  const int rows = 5 + random.below(22);
  const int columns = 5 + random.below(34);
  const int percent = 12 + random.below(16);
  return {{rows, columns}, rows * columns * percent / 100};
}

Level draw_level(chance::Random& random) {
  constexpr Level old_beginner{{8, 8}, 10};
  constexpr std::array standard{expert, expert, expert, expert, expert, intermediate, beginner, old_beginner};
  const auto drawn = static_cast<std::size_t>(random.below(10));
  return drawn < standard.size() ? standard.at(drawn) : any_level(random);
}

}  // namespace

Setup draw_setup(chance::Random& random) {
  const Level level = draw_level(random);
  const FirstClick rule = random.below(6) == 0 ? FirstClick::opening : FirstClick::safe;
  return {level, rule, default_start(level.size, rule)};
}

}  // namespace minesweeper::trainer
