#include "learning/views.hpp"

#include <limits>

#include "minesweeper/bot/fast_bot.hpp"
#include "solver/sampler.hpp"
#include "solver/solve.hpp"

namespace minesweeper::learning {
namespace {

/// About what it takes to read a view and count its layouts.
double micros_to_solve(const BoardArray& views) { return 1 + static_cast<double>(views.area()) / 16; }

FastDecision move_in(const View& view, FastBot& bot) {
  if (view.is_cleared()) {
    static_cast<void>(Odds(view));  // Throws for numbers that are wrong.
    return {{Action::open, {{-1, -1}}}};
  }
  bot.new_game();
  return bot.next(view);
}

void write_samples(LayoutSampler sampler, std::size_t area, const arena::StopFlag& stop, std::span<bool> layouts) {
  for (std::size_t first = 0; first < layouts.size(); first += area) {
    stop.throw_if_raised();
    write_layout(sampler.draw(), layouts.subspan(first, area));
  }
}

}  // namespace

void find_risks(const BoardArray& views, std::span<const int> mines, const Workers& workers, std::span<double> risks,
                std::span<bool> exact) {
  const auto work = [&](Batch& batch) {
    Solver solver;
    batch.for_each([&](std::size_t index) {
      views.with_view(index, item_of(mines, index), [&](const View& view) {
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        item_of(exact, index) = write_risks(view, views.spots(), solver, none, part_of(risks, index, views.area()));
      });
    });
  };
  run_batch(views.count(), micros_to_solve(views), workers, work);
}

void find_moves(const BoardArray& views, std::span<const int> mines, Strength strength, Square start,
                const Workers& workers, std::span<std::int64_t> squares, std::span<double> risks,
                std::span<bool> exact) {
  const auto work = [&](Batch& batch) {
    FastBot bot(strength, start);
    batch.for_each([&](std::size_t index) {
      views.with_view(index, item_of(mines, index), [&](const View& view) {
        const FastDecision decision = move_in(view, bot);
        item_of(squares, 2 * index) = decision.move.squares.front().row;
        item_of(squares, 2 * index + 1) = decision.move.squares.front().column;
        item_of(risks, index) = decision.risk;
        item_of(exact, index) = decision.exact;
      });
    });
  };
  run_batch(views.count(), micros_to_solve(views) * (strength == Strength::fast ? 3 : 30), workers, work);
}

void draw_samples(const BoardArray& views, std::span<const int> mines, std::size_t count, std::uint64_t seed,
                  const Workers& workers, std::span<bool> layouts) {
  const auto work = [&](Batch& batch) {
    Solver solver;
    batch.for_each([&](std::size_t index) {
      views.with_view(index, item_of(mines, index), [&](const View& view) {
        if (!solve(solver, view)) {
          throw NoAnswer(views.name_of_board(index) + ": its layouts are too tangled to count within the work budget");
        }
        const std::span<bool> own = part_of(layouts, index, count * views.area());
        write_samples({solver, chance::derive_seed(seed, index)}, views.area(), batch.stop(), own);
      });
    });
  };
  run_batch(views.count(), micros_to_solve(views) * (1 + static_cast<double>(count) / 8), workers, work);
}

}  // namespace minesweeper::learning
