#pragma once

#include "analysis/steps/steps.hpp"
#include "minesweeper/analysis/explained_proof.hpp"

namespace minesweeper {

/// A proof as the library hands it out.
ExplainedProof explained(const WorkedProof& worked);

}  // namespace minesweeper
