#include "learning/batch.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <vector>

#include "helpers/refusal.hpp"

namespace minesweeper::learning {
namespace {

TEST(Batch, RunsEachItemOnceOnAnyNumberOfThreads) {
  for (const int threads : {1, 7}) {
    std::vector<int> runs(1000);
    run_batch(runs.size(), 10, {threads},
              [&](Batch& batch) { batch.for_each([&](std::size_t item) { ++runs[item]; }); });
    EXPECT_THAT(runs, ::testing::Each(1));
  }
}

TEST(Batch, RunsOnTheCallingThreadIfItIsBrief) {
  std::thread::id runner;
  run_batch(3, 1, {8},
            [&](Batch& batch) { batch.for_each([&](std::size_t) { runner = std::this_thread::get_id(); }); });
  EXPECT_EQ(runner, std::this_thread::get_id());
}

TEST(Batch, GoesOnToOtherThreadsIfItOnlyLookedBrief) {
  std::vector<std::thread::id> runners(5);
  const auto dawdle = [&](std::size_t item) {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    runners[item] = std::this_thread::get_id();
  };
  run_batch(runners.size(), 200, {2}, [&](Batch& batch) { batch.for_each(dawdle); });
  EXPECT_EQ(runners.front(), std::this_thread::get_id());
  EXPECT_EQ(std::ranges::count(runners, std::this_thread::get_id()), 1);
  EXPECT_EQ(std::ranges::count(runners, std::thread::id()), 0);
}

TEST(Batch, ReportsTheFirstItemThatFailsThoughItFailsLast) {
  const auto fail = [](std::size_t item) {
    std::this_thread::sleep_for(std::chrono::milliseconds(item == 0 ? 60 : 0));
    throw RuleError("item " + std::to_string(item));
  };
  EXPECT_REFUSED(run_batch(100, 1000, {4}, [&](Batch& batch) { batch.for_each(fail); }), "item 0");
}

TEST(Batch, StopsWhenThePollThrows) {
  const Workers interrupted{2, [] { throw RuleError("interrupted"); }};
  const auto dawdle = [](std::size_t) { std::this_thread::sleep_for(std::chrono::milliseconds(5)); };
  EXPECT_REFUSED(run_batch(1'000'000, 1000, interrupted, [&](Batch& batch) { batch.for_each(dawdle); }), "interrupted");
}

}  // namespace

}  // namespace minesweeper::learning
