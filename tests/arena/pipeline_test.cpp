#include "arena/pipeline.hpp"

#include <atomic>

#include "arena/fixtures.hpp"

namespace minesweeper::arena {
namespace {

/// Runs `during` in each game of a small schedule, and keeps the order in which the games were entered.
struct Rehearsal {
  bool run(const Crew& crew, const std::function<void(std::uint64_t)>& during) {
    const Table table = [&](const Game& game) -> Entry {
      during(game.index);
      return [this, index = game.index] { entered.push_back(index); };
    };
    return play_in_order(schedule, crew, stop, [&table] { return Table(table); });
  }

  Schedule schedule{minesweeper::Setup{}, 1, 6};
  StopFlag stop;
  std::vector<std::uint64_t> entered;
  std::atomic<int> started = 0;
};

TEST(Schedule, GivesAShardEveryNthGame) {
  Rehearsal rehearsal;
  rehearsal.schedule = Schedule({}, 1, 8, {2, 3});
  EXPECT_TRUE(rehearsal.run({}, [](std::uint64_t) {}));
  EXPECT_THAT(rehearsal.entered, ElementsAre(1, 4, 7));
}

TEST(Pipeline, PlaysOnPastASlowGameAndStillEntersInOrder) {
  Rehearsal rehearsal;
  const auto all_have_started = [&rehearsal] { return rehearsal.started == 6; };
  EXPECT_TRUE(rehearsal.run({.threads = 2}, [&](std::uint64_t index) {
    ++rehearsal.started;
    EXPECT_TRUE(index != 0 || comes_true(all_have_started));
  }));
  EXPECT_THAT(rehearsal.entered, ElementsAre(0, 1, 2, 3, 4, 5));
}

TEST(Pipeline, CountsNoGameAfterOneThatWasStopped) {
  Rehearsal rehearsal;
  EXPECT_FALSE(rehearsal.run({.threads = 2}, [](std::uint64_t index) {
    if (index == 2) {
      throw Stopped();
    }
  }));
  EXPECT_THAT(rehearsal.entered, ElementsAre(0, 1));
}

TEST(Pipeline, StartsNoGameOnceTheFlagIsRaised) {
  Rehearsal rehearsal;
  EXPECT_FALSE(rehearsal.run({}, [&rehearsal](std::uint64_t) { rehearsal.stop.raise(); }));
  EXPECT_THAT(rehearsal.entered, ElementsAre(0));
}

TEST(Pipeline, TakesBoardsThatBreakOffWithAnInterruptForThatInterrupt) {
  Rehearsal rehearsal;
  rehearsal.schedule = Schedule([&rehearsal]() -> std::optional<GivenBoard> {
    rehearsal.stop.raise();
    throw std::runtime_error("half a board");
  });
  EXPECT_FALSE(rehearsal.run({}, [](std::uint64_t) {}));
}

}  // namespace
}  // namespace minesweeper::arena
