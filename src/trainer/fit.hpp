#pragma once

#include <span>
#include <vector>

#include "bot/nets.hpp"
#include "chance/random.hpp"
#include "trainer/lessons.hpp"

namespace minesweeper::trainer {

/// Gives both nets small random weights, and scales their inputs to these lessons.
void start_nets(Nets& nets, const Lessons& lessons, chance::Random& random);

/// Each goes about `passes` times over its lessons, at a rate that falls to nothing.
void fit_value(ValueNet& net, std::span<const ValueLesson> lessons, int passes, chance::Random random);
void fit_rank(RankNet& net, std::span<const RankLesson> lessons, int passes, chance::Random random);

/// The root of the weighted mean square error in the chance to win.
double value_error(const ValueNet& net, std::span<const ValueLesson> lessons);
/// The mean share of the chance to win that the ranking net's first choice gives away.
double rank_regret(const RankNet& net, std::span<const RankLesson> lessons);

}  // namespace minesweeper::trainer
