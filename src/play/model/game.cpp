#include "play/model/game.hpp"

#include <algorithm>
#include <utility>

#include "generator/generator.hpp"

namespace minesweeper::play {
namespace {

// Before the first click any layout will do: it only carries the flags and the total of mines.
Layout layout_so_far(const Record& record) {
  return record.layout ? *record.layout : deal({record.rules.level, FirstClick::unprotected, {}}, 0);
}

std::optional<GradedLayout> no_guess_layout(const Setup& setup, const Rules& rules, std::uint64_t seed) {
  const bool is_possible = rules.no_guess && setup.first_click == FirstClick::opening;
  return is_possible ? generate({.setup = setup, .no_guess = true}, seed) : std::nullopt;
}

/// The step that opens a given start is not the player's.
bool has_own_step(const Record& record) { return record.steps.size() > (record.start ? 1U : 0U); }

}  // namespace

Deal deal_around(Square start, const Rules& rules, std::uint64_t seed) {
  const Setup setup = setup_at(rules, start);
  const std::optional<GradedLayout> proved = no_guess_layout(setup, rules, seed);
  return {start, proved ? proved->layout : deal(setup, seed), proved.has_value()};
}

Game::Game(Record record) : record_(std::move(record)), board_(layout_so_far(record_)) { replay(); }

bool Game::is_running() const { return has_begun() && !is_over() && has_own_step(record_); }

int Game::mines_left() const { return result() == Result::won ? 0 : view().mine_count() - view().flag_count(); }

bool Game::allows(Action action, Square square) const {
  return !is_over() && (opens_squares(action) ? would_open(action, square) : would_change_flag(action, square));
}

bool Game::lacks_a_flag_for(Square square) const { return allows(Action::open, square) && mines_left() == 0; }

void Game::lay(const Deal& dealt) {
  record_.rules.no_guess = dealt.no_guess;
  board_ = Board(record_.layout.emplace(dealt.layout));
  replay();
}

std::vector<Opened> Game::play(Action action, Square square) {
  return apply(record_.steps.emplace_back(Step{action, square, record_.time}));
}

void Game::count_click(Action action, Square square, Effect effect) {
  if (!is_over()) {
    record_.steps.push_back({action, square, record_.time, effect});
  }
}

void Game::pass(Millis time) {
  if (is_running()) {
    record_.time += time;
  }
}

Game Game::before(std::size_t step) const {
  Record earlier = record_;
  earlier.time = record_.steps.at(step).at;
  earlier.steps.resize(step);
  return Game(earlier);
}

Record Game::retry() const {
  const auto opened = view().opened();
  return {.rules = record_.rules,
          .source = record_.source,
          .seed = record_.seed,
          .start = opened.empty() ? std::nullopt : std::optional(view().grid().square(opened.front())),
          .layout = record_.layout,
          .seen = true};
}

Record Game::practice() const {
  Record record = record_;
  record.steps.pop_back();
  record.start = record.steps.empty() ? std::nullopt : record.start;
  record.seen = record.practice = true;
  record.played_at.reset();
  return record;
}

void Game::replay() {
  for (const Step& step : record_.steps) {
    if (step.effect == Effect::played) {
      apply(step);
    }
  }
}

std::vector<Opened> Game::apply(const Step& step) {
  std::vector<Opened> opened = board_.apply({step.action, {step.square}});
  won_by_flags_ = record_.rules.flags_win && has_begun() && has_flagged_every_mine();
  return opened;
}

bool Game::would_open(Action action, Square square) const {
  return action == Action::chord ? !board_.chord_targets(square).empty() : view().is_blank(square);
}

bool Game::would_change_flag(Action action, Square square) const {
  return action == Action::unflag ? view().is_flagged(square) : view().is_blank(square) && mines_left() > 0;
}

bool Game::has_flagged_every_mine() const {
  return view().flag_count() == view().mine_count() &&
         std::ranges::all_of(board_.layout().mines(), [this](Square mine) { return view().is_flagged(mine); });
}

}  // namespace minesweeper::play
