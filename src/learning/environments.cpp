#include "learning/environments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace minesweeper::learning {
namespace {

double step_or_restart(Episode& episode, std::int64_t action, Solver& solver) {
  if (episode.has_ended()) {
    episode.restart();
    return 0;
  }
  return episode.step(action, solver);
}

}  // namespace

/// It refuses and never waits, as the second call may come from a signal handler during the first.
class Environments::Use {
 public:
  explicit Use(std::atomic_flag& in_use) : in_use_(in_use) {
    if (in_use_.test_and_set()) {
      throw RuleError("this environment is in use by another call");
    }
  }
  Use(const Use&) = delete;
  Use& operator=(const Use&) = delete;
  ~Use() { in_use_.clear(); }

 private:
  std::atomic_flag& in_use_;
};

Environments::Environments(Task task, std::size_t count)
    : task_(std::make_shared<const Task>(std::move(task))), episodes_(count, Episode(*task_)) {}

Environments::Environments(Task task, const std::vector<SavedEpisode>& saved) : Environments(std::move(task), 0) {
  Solver solver;
  for (const SavedEpisode& episode : saved) {
    episodes_.emplace_back(*task_, episode, solver);
  }
}

Environments::Environments(const Environments& other) : task_(other.task_) {
  const Use use(other.in_use_);
  episodes_ = other.episodes_;
}

void Environments::seed(std::size_t index, std::uint64_t seed) {
  const Use use(in_use_);
  episodes_.at(index).seed(seed);
}

void Environments::restart(std::span<const bool> chosen) {
  const Use use(in_use_);
  for (std::size_t index = 0; index < episodes_.size(); ++index) {
    if (item_of(chosen, index)) {
      episodes_[index].restart();
    }
  }
}

void Environments::step(std::span<const std::int64_t> actions, const Workers& workers, std::span<double> rewards) {
  const Use use(in_use_);
  for (std::size_t index = 0; index < episodes_.size(); ++index) {
    check_action(index, item_of(actions, index));
  }
  const auto work = [&](Batch& batch) {
    Solver solver;
    batch.for_each([&](std::size_t index) {
      item_of(rewards, index) = step_or_restart(episodes_[index], actions[index], solver);
    });
  };
  const double squares_a_micro = task_->needs_risks() ? 30 : 1000;
  run_batch(episodes_.size(), 0.1 + task_->level.size.area() / squares_a_micro, workers, work);
}

void Environments::read_ends(std::span<bool> terminated, std::span<bool> truncated, std::span<bool> won) {
  const Use use(in_use_);
  for (std::size_t index = 0; index < episodes_.size(); ++index) {
    item_of(terminated, index) = episodes_[index].is_terminated();
    item_of(truncated, index) = episodes_[index].is_truncated();
    item_of(won, index) = episodes_[index].result() == Result::won;
  }
}

void Environments::read_views(std::span<Cell> views) {
  const Use use(in_use_);
  for (std::size_t index = 0; index < episodes_.size(); ++index) {
    std::ranges::copy(episodes_[index].cells(), part_of(views, index, task_->spots.size()).begin());
  }
}

void Environments::read_risks(std::span<double> risks, std::span<bool> exact) {
  const Use use(in_use_);
  for (std::size_t index = 0; index < episodes_.size(); ++index) {
    std::ranges::copy(episodes_[index].risks(), part_of(risks, index, task_->spots.size()).begin());
    item_of(exact, index) = episodes_[index].exact();
  }
}

std::string Environments::picture(std::size_t index) {
  const Use use(in_use_);
  return episodes_.at(index).picture();
}

std::vector<SavedEpisode> Environments::saved() const {
  const Use use(in_use_);
  std::vector<SavedEpisode> episodes(episodes_.size());
  std::ranges::transform(episodes_, episodes.begin(), &Episode::saved);
  return episodes;
}

void Environments::check_action(std::size_t index, std::int64_t action) const {
  if (static_cast<std::uint64_t>(action) >= task_->spots.size() && !episodes_[index].has_ended()) {
    throw RuleError(
        fmt::format("an action is from 0 to {}, but environment {} got {}", task_->spots.size() - 1, index, action));
  }
}

}  // namespace minesweeper::learning
