#include "bot/features_traps.hpp"

#include <algorithm>

#include "bot/inputs.hpp"

namespace minesweeper {

TrapFeatures trap_features(const Survey& survey) {
  TrapFeatures sums{};
  for (const Trap& trap : survey.traps().all()) {
    const auto loss = static_cast<float>(trap.loss);
    const float cost = cost_in_bits(loss);
    const float closed = indicator(loss > 0.45F);
    const float block = indicator(trap.is_block());
    const float inner = indicator(!survey.frontier().spots.has(trap.spots().front()));
    const float loose = indicator(loss > 0) * std::max(0.0F, trap.loose_loss - loss);
    sums.cost += cost;
    sums.closed_cost += closed * cost;
    sums.block_cost += block * cost;
    sums.worst_open_loss = std::max(sums.worst_open_loss, (1 - closed) * loss);
    sums.loose_frontier += (1 - block) * (1 - inner) * loose;
    sums.loose_inner += (1 - block) * inner * loose;
    sums.loose_block += block * loose;
  }
  return sums;
}

}  // namespace minesweeper
