#include "arena/estimator.hpp"

#include "arena/immortal_game.hpp"

namespace minesweeper {

class Estimator::Mind : public Brain {
 public:
  using Brain::Brain;
};

Estimator::Estimator(Strength strength) : mind_(std::make_unique<Mind>(strength)) {}
Estimator::~Estimator() = default;

double Estimator::rate(const Layout& layout, Square start, std::uint64_t game_seed) {
  return ImmortalGame(*mind_, layout, game_seed).rate_from(start);
}

}  // namespace minesweeper
