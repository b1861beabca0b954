#pragma once
// The samples that one searched guess yields by itself, with no further play.

#include "support/chance/random.hpp"
#include "trainer/actor.hpp"
#include "trainer/samples.hpp"

namespace minesweeper::trainer {

/// From the order of the candidates: a screen sample, a rank sample, and a regret sample for each rival.
void learn_from_candidates(const Evaluation& evaluation, Samples& samples);

/// From the actor's last search, if it was deep: a choice sample if the call was close, and an uncertainty sample for
/// some of the expanded leaves.
void learn_from_search(const Evaluation& evaluation, const Actor& actor, float weight, chance::Random& random,
                       Samples& samples);

}  // namespace minesweeper::trainer
