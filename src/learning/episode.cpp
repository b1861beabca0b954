#include "learning/episode.hpp"

#include <algorithm>
#include <array>

#include "minesweeper/render/picture.hpp"
#include "solver/count/redraw.hpp"

namespace minesweeper::learning {
namespace {

/// A redraw takes 1 / (1 - risk) tries, so a square that is riskier than this is played for real.
constexpr double most_risk_redrawn = 0.999;

double first_click_risk(const Task& task) {
  return task.first_click == FirstClick::unprotected ? static_cast<double>(task.level.mines) / task.level.size.area()
                                                     : 0;
}

}  // namespace

Task::Task(Level board, FirstClick rule, Reward kind, bool with_labels)
    : level(board), first_click(rule), reward(kind), labels(with_labels), spots(spots_of(Grid(board.size))) {
  // No square has more neighbours to keep clear than the middle one.
  check({level, first_click, {level.size.rows / 2, level.size.columns / 2}});
}

Episode::Episode(const Task& task)
    : task_(&task), cells_(task.spots.size(), covered_cell), risks_(task.needs_risks() ? cells_.size() : 0) {}

Episode::Episode(const Task& task, const SavedEpisode& saved, Solver& solver) : Episode(task) {
  restart();
  std::optional<SavedBoard> board;
  std::tie(run_seed_, games_, game_seed_, steps_, survival_, board) = saved;
  if (board) {
    board_ = restored_board(task.level.size, *board);
    show_opened(0, solver);
  }
}

void Episode::seed(std::uint64_t seed) {
  run_seed_ = seed;
  games_ = 0;
}

void Episode::restart() {
  game_seed_ = chance::derive_seed(run_seed_, games_++);
  board_.reset();
  steps_ = 0;
  survival_ = 1;
  exact_ = true;
  std::ranges::fill(cells_, covered_cell);
  std::ranges::fill(risks_, first_click_risk(*task_));
}

double Episode::step(std::size_t action, Solver& solver) {
  if (!board_) {
    deal_at(action);
  }
  ++steps_;
  return task_->reward == Reward::risk ? step_for_risk(action, solver) : step_for_win(action, solver);
}

std::string Episode::picture() const {
  const Look look{default_style(task_->level.size)};
  return board_ ? draw(*board_, look) : draw(View(task_->level.size, task_->level.mines), look);
}

SavedEpisode Episode::saved() const {
  return {run_seed_, games_,    game_seed_,
          steps_,    survival_, board_ ? std::optional(saved_board(*board_)) : std::nullopt};
}

void Episode::deal_at(std::size_t action) {
  const Square start = Grid(task_->level.size).square(task_->spots[action]);
  board_.emplace(deal({task_->level, task_->first_click, start}, game_seed_));
}

void Episode::open(std::size_t action, Solver& solver) {
  const int known = board_->view().open_count();
  board_->open(std::array{task_->spots[action]});
  show_opened(known, solver);
}

void Episode::show_opened(int known, Solver& solver) {
  write_opened(board_->view(), known, cells_);
  if (task_->needs_risks() && board_->view().open_count() > known) {
    exact_ = write_risks(board_->view(), task_->spots, solver, 0, risks_);
  }
}

// An estimate would move the mean, so the real outcome takes its place.
double Episode::step_for_risk(std::size_t action, Solver& solver) {
  const double loss = exact_ ? risks_[action] : static_cast<double>(board_->layout().has_mine(task_->spots[action]));
  open(action, solver);
  return (is_truncated() ? -1 : 0) - loss;
}

double Episode::step_for_win(std::size_t action, Solver& solver) {
  if (task_->reward == Reward::luck_free) {
    take_out_luck(action, solver);
  }
  open(action, solver);
  return result() == Result::won ? survival_ : 0;
}

void Episode::take_out_luck(std::size_t action, Solver& solver) {
  if (exact_ && risks_[action] <= most_risk_redrawn) {
    survival_ *= 1 - risks_[action];
    make_safe(task_->spots[action], solver);
  }
}

void Episode::make_safe(Spot spot, Solver& solver) {
  if (board_->layout().has_mine(spot)) {
    solver.exhaust(board_->view());
    chance::Random random(chance::derive_seed(chance::scramble(game_seed_), steps_));
    redraw_as_safe(spot, *board_, solver.counter(), solver.frontier(), random);
  }
}

}  // namespace minesweeper::learning
