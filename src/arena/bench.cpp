#include "arena/bench.hpp"

#include <ctime>
#include <memory>
#include <utility>

#include "arena/estimator.hpp"
#include "arena/pipeline.hpp"
#include "bot/player.hpp"

namespace minesweeper::arena {
namespace {

/// What one thread keeps from game to game.
class BenchTable {
 public:
  BenchTable(const BenchSettings& settings, Tally& tally, const StopFlag& stop, const BenchListener& listener)
      : player_(settings.strength), tally_(tally), stop_(stop), listener_(listener) {
    if (settings.estimate) {
      estimator_.emplace(settings.strength);
    }
    if (settings.against) {
      rival_.emplace(*settings.against);
    }
  }

  Entry play(Game game) {
    const Rates rates{rate_of(game, estimator_), rate_of(game, rival_)};
    return std::bind_front(&BenchTable::enter, this, play_game(player_, std::move(game), stop_), rates);
  }

 private:
  struct Rates {
    double own = 0;
    double rival = 0;
  };

  double rate_of(const Game& game, std::optional<Estimator>& estimator) const {
    stop_.heed();
    return estimator ? estimator->rate(game.layout, game.start, game.seed.value()) : 0;
  }

  void enter(const Outcome& outcome, Rates rates) {
    tally_.add(outcome);
    if (estimator_) {
      tally_.estimate.add(rates.own);
    }
    if (rival_) {
      tally_.advantage.add(rates.own - rates.rival);
    }
    listener_(outcome);
  }

  Player player_;
  std::optional<Estimator> estimator_;
  std::optional<Estimator> rival_;
  Tally& tally_;
  const StopFlag& stop_;
  const BenchListener& listener_;
};

// About a millisecond of play: long beside a hand-over, and short enough to keep every thread busy to the end.
int batch_squares(Strength strength) { return strength == Strength::fast ? 8192 : 960; }

}  // namespace

BenchSummary& BenchSummary::operator+=(const BenchSummary& other) {
  tally += other.tally;
  cpu_seconds += other.cpu_seconds;
  return *this;
}

BenchSummary bench(Schedule& schedule, const BenchSettings& settings, int threads, const StopFlag& stop,
                   const BenchListener& listener) {
  const std::clock_t began = std::clock();
  Tally tally;
  const bool whole = play_in_order(schedule, {threads, batch_squares(settings.strength)}, stop, [&]() -> Table {
    return std::bind_front(&BenchTable::play, std::make_shared<BenchTable>(settings, tally, stop, listener));
  });
  return {schedule.plan(), settings, !whole, tally, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC};
}

}  // namespace minesweeper::arena
