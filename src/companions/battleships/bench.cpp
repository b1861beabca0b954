#include "companions/battleships/bench.hpp"

#include "companions/battleships/fleet.hpp"

namespace battleships {
namespace {

int shots_to_sink_a_fleet(Level level, chance::Random random) {
  const Fleet fleet = random_fleet(random);
  Chart chart;
  while (!chart.all_sunk()) {
    chart.record(fleet.answer(aim(chart, level, random), chart));
  }
  return chart.shot_count();
}

}  // namespace

chance::Mean shots_a_game(Level level, std::uint64_t games, std::uint64_t seed) {
  chance::Mean shots;
  for (std::uint64_t game = 0; game < games; ++game) {
    shots.add(shots_to_sink_a_fleet(level, chance::Random(chance::derive_seed(seed, game))));
  }
  return shots;
}

}  // namespace battleships
