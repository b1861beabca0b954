#include "learning/games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "arena/run/bench.hpp"
#include "bot/player.hpp"
#include "minesweeper/domain/bbbv.hpp"

namespace minesweeper::learning {
namespace {

double micros_a_game(std::size_t area, Strength strength) {
  return static_cast<double>(area) * (strength == Strength::fast ? 0.2 : 10);
}

GradedLayout generated(const BoardRequest& request, std::uint64_t seed) {
  std::optional<GradedLayout> board = generate(request, seed);
  if (!board) {
    throw NoAnswer(
        fmt::format("seed {} made no such board within the work budget. Try fewer mines, a wider 3BV range "
                    "or a larger budget",
                    seed));
  }
  return std::move(*board);
}

bool is_legal(const std::vector<Square>& reply, const View& view) {
  return std::ranges::all_of(reply, [&](Square square) { return view.size().contains(square); }) &&
         std::ranges::any_of(reply, [&](Square square) { return view.is_covered(square); });
}

/// A game that an illegal reply ended is unfinished.
Result policy_result(Board board, Square start, const Policy& policy, std::span<Cell> view) {
  Move move{Action::open, {start}};
  while (is_legal(move.squares, board.view())) {
    board.apply(move);
    if (board.is_over()) {
      break;
    }
    write_view(board.view(), view);
    move.squares = policy();
  }
  return board.result();
}

}  // namespace

void deal_layouts(const Setup& setup, std::span<const std::uint64_t> seeds, const Workers& workers,
                  std::span<bool> layouts) {
  check(setup);
  const int area = setup.level.size.area();
  const auto work = [&](Batch& batch) {
    batch.for_each([&](std::size_t index) { write_layout(deal(setup, seeds[index]), part_of(layouts, index, area)); });
  };
  run_batch(seeds.size(), 0.2 + area / 200.0, workers, work);
}

void generate_layouts(const BoardRequest& request, std::span<const std::uint64_t> seeds, const Workers& workers,
                      std::span<bool> layouts, std::span<int> bbbvs, std::span<int> grades) {
  check_feasible(request);
  const auto work = [&](Batch& batch) {
    batch.for_each([&](std::size_t index) {
      const GradedLayout board = generated(request, seeds[index]);
      write_layout(board.layout, part_of(layouts, index, board.layout.size().area()));
      item_of(bbbvs, index) = bbbv(board.layout);
      item_of(grades, index) = board.grade ? static_cast<int>(*board.grade) : -1;
    });
  };
  constexpr double micros_a_search = 2000;
  run_batch(seeds.size(), micros_a_search, workers, work);
}

void play_layouts(const BoardArray& layouts, Square start, Strength strength, const Workers& workers,
                  std::span<bool> won) {
  const auto work = [&](Batch& batch) {
    const auto player = std::make_unique<Player>(strength);
    batch.for_each([&](std::size_t index) {
      item_of(won, index) = arena::play_game(*player, {index, {}, layouts.layout(index), start}, batch.stop()).won;
    });
  };
  run_batch(layouts.count(), micros_a_game(layouts.area(), strength), workers, work);
}

void bench_bot(const Setup& setup, std::uint64_t seed, Strength strength, const Workers& workers,
               std::span<std::uint64_t> seeds, std::span<bool> won) {
  const arena::Schedule schedule(setup, seed, won.size());
  const auto work = [&](Batch& batch) {
    const auto player = std::make_unique<Player>(strength);
    batch.for_each([&](std::size_t index) {
      const arena::Outcome outcome = arena::play_game(*player, schedule.game_of({index, 0, {}}), batch.stop());
      item_of(seeds, index) = outcome.seed.value();
      won[index] = outcome.won;
    });
  };
  run_batch(won.size(), micros_a_game(setup.level.size.area(), strength), workers, work);
}

void bench_policy(const Setup& setup, std::uint64_t seed, const Policy& policy, std::span<Cell> view,
                  std::span<bool> won, std::span<bool> illegal) {
  const arena::Schedule schedule(setup, seed, won.size());
  for (std::size_t index = 0; index < won.size(); ++index) {
    const Result result = policy_result(Board(schedule.game_of({index, 0, {}}).layout), setup.start, policy, view);
    won[index] = result == Result::won;
    item_of(illegal, index) = result == Result::unfinished;
  }
}

}  // namespace minesweeper::learning
