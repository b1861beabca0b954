#include "bot/survey.hpp"

#include "bot/crowd.hpp"

namespace minesweeper {

void Survey::begin(const Census& census, const Frontier& frontier) {
  census_ = &census;
  frontier_ = &frontier;
  if (grid().size() != size_) {
    fit_board(grid());
  }
  traps_.find(frontier);
}

void Survey::fit_board(const Grid& grid) {
  size_ = grid.size();
  board_ = Position(grid, 0).undecided();
  unsure_ = safe_ = inner_ = nooks_ = rim_ = board_;
  rim_.assign([&](int index) {
    return board_.word(index) & ~(board_.word(index, -grid.stride() - 1) & board_.word(index, grid.stride() + 1));
  });
  relief_.assign(grid.spot_count(), 0);
  relieved_.clear();
}

void Survey::take(Count layouts) {
  bits_ = std::max(0.0F, layouts.bits());
  sort_frontier();
  sort_interior();
  nooks_.assign([this](int index) { return inner_.word(index) & crowd_around(unsure_, grid(), index).few(); });
  traps_.weigh(*census_, *frontier_);
  spread_relief();
}

void Survey::sort_frontier() {
  unsure_ = frontier_->spots;
  safe_.assign([](int /*index*/) { return Word{0}; });
  risks_.assign(grid().spot_count(), static_cast<float>(census_->interior_risk()));
  census_->for_each_group(*frontier_, [this](const Group& group) { take_group(group); });
}

void Survey::take_group(const Group& group) {
  for (const Spot spot : group.spots()) {
    risks_[spot] = static_cast<float>(group.risk);
  }
  if (group.is_certain()) {
    std::ranges::for_each(group.spots(), [&](Spot spot) {
      unsure_.remove(spot);
      if (group.risk == 0) {
        safe_.add(spot);
      }
    });
  }
}

void Survey::sort_interior() {
  const Group& interior = census_->graph().groups[Graph::interior];
  const auto squares = [this](int index) { return position().undecided().word(index) & ~frontier_->spots.word(index); };
  const auto in_doubt = static_cast<Word>(!interior.is_certain());
  const auto proved_safe = static_cast<Word>(interior.risk == 0);
  inner_.assign([&](int index) { return squares(index) * in_doubt; });
  safe_.assign([&](int index) { return safe_.word(index) | squares(index) * proved_safe; });
  unsure_.assign([&](int index) { return unsure_.word(index) | inner_.word(index); });
  inner_count_ = inner_.count();
  inner_risk_ = inner_count_ > 0 ? static_cast<float>(interior.risk) : 0;
}

void Survey::spread_relief() {
  constexpr double negligible = 0.004;
  std::ranges::for_each(relieved_, [this](Spot spot) { relief_[spot] = 0; });
  relieved_.clear();
  for (const Trap& trap : traps_.all()) {
    if (trap.loss >= negligible) {
      relieve(trap.spots(), static_cast<float>(trap.loss));
      relieve(trap.guards(), static_cast<float>(trap.loss));
    }
  }
}

void Survey::relieve(std::span<const Spot> spots, float loss) {
  for (const Spot spot : spots) {
    relief_[spot] += loss;
    relieved_.push_back(spot);
  }
}

}  // namespace minesweeper
